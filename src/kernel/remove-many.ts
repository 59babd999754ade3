// Removing thousands of entities in one tick. bitECS's `removeEntity` allocates a set and two lists
// for each, to follow relations and to tell observers. No game has either, so this goes to its tables.
import { $internal, commitRemovals, type InternalWorld, type WorldContext } from 'bitecs';
import type { World } from './world.ts';

/** Frees the id `eid` in `index`, as bitECS does: by a swap to the end of the living. */
function freeId(index: WorldContext['entityIndex'], eid: number): void {
  const { dense, sparse } = index;
  const place = sparse[eid];
  const lastPlace = --index.aliveCount;
  const last = dense[lastPlace];
  dense[place] = last;
  sparse[last] = place;
  dense[lastPlace] = eid;
  sparse[eid] = lastPlace;
}

/** Removes `eids`, which are living and distinct, from `world`. Query results held from before are spoilt. */
export function removeMany(world: World, eids: readonly number[]): void {
  const { queries, entityIndex, entityMasks, entityComponents } = (world as World & InternalWorld)[
    $internal
  ];
  commitRemovals(world);
  for (const query of queries) for (const eid of eids) query.remove(eid);
  for (const eid of eids) freeId(entityIndex, eid);
  for (const eid of eids) entityComponents.delete(eid);
  for (const masks of entityMasks) for (const eid of eids) masks[eid] = 0;
}
