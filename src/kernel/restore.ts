// Putting a snapshot back in place. Entities that both sides have are kept: adding one is the slow part.
import { commitRemovals } from 'bitecs';
import type { Column } from './components.ts';
import { addNumbered, census } from './entities.ts';
import type { Snapshot } from './snapshot.ts';
import { despawn } from './tables.ts';
import type { Progress, World } from './world.ts';

/** The components that any entity of a snapshot has. */
function maskOfAll({ masks }: Snapshot): number {
  let used = 0;
  for (let i = 0; i < masks.length; i++) used |= masks[i];
  return used;
}

/** The masks of `snapshot`, renumbered for the components that `world` has today. */
function masksFor(world: World, snapshot: Snapshot): Int32Array {
  const names = Object.keys(world.components);
  const masks = new Int32Array(snapshot.masks.length);
  const used = maskOfAll(snapshot);
  snapshot.components.forEach(({ name }, savedBit) => {
    const bit = names.indexOf(name);
    if (bit < 0 || ((used >>> savedBit) & 1) === 0) return;
    for (let i = 0; i < masks.length; i++)
      masks[i] |= ((snapshot.masks[i] >>> savedBit) & 1) << bit;
  });
  return masks;
}

/** Removes from `world` what is not among `serials` with the same mask. Returns each row's id, or 0. */
function keepMatching(world: World, serials: Column, wanted: Int32Array): number[] {
  const rowAfter = new Int32Array(world.nextSerial);
  for (let row = 0; row < serials.length; row++) rowAfter[serials[row]] = row + 1;
  const kept = new Int32Array(serials.length);
  const { eids, masks } = census(world);
  for (const eid of eids) {
    const row = rowAfter[world.serial[eid]] - 1;
    if (row >= 0 && wanted[row] === masks[eid]) kept[row] = eid;
    else despawn(world, eid);
  }
  return Array.from(kept);
}

/** Writes the values of `snapshot` to `eids`, a row each, in `world`. A field that it lacks is 0. */
function writeValues(world: World, snapshot: Snapshot, eids: number[]): void {
  const used = maskOfAll(snapshot);
  snapshot.components.forEach(({ name, fields }, bit) => {
    if (((used >>> bit) & 1) === 0) return;
    for (const [field, column] of Object.entries(world.components[name] ?? {})) {
      const saved: Column | undefined = fields[field];
      for (let row = 0, next = 0; row < eids.length; row++) {
        if ((snapshot.masks[row] >>> bit) & 1) column[eids[row]] = saved ? saved[next++] : 0;
      }
    }
  });
}

/** Makes `world` what it was at `snapshot`. Its indexes must be rebuilt afterwards. */
export function restoreSnapshot(world: World, snapshot: Snapshot): void {
  commitRemovals(world);
  const masks = masksFor(world, snapshot);
  const eids = keepMatching(world, snapshot.serials, masks);
  for (let row = 0; row < eids.length; row++) {
    eids[row] ||= addNumbered(world, snapshot.serials[row], masks[row]);
  }
  writeValues(world, snapshot, eids);
  Object.assign(world, JSON.parse(snapshot.progress) as Progress, { cues: [] });
}
