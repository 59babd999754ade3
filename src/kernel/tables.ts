// The one place that reaches into bitECS's own tables. Its public calls build strings, sets and lists
// on every use, for relations and observers, which no game has. These do the same work without them.
import { $internal, addEntity, type InternalWorld, type Query, type WorldContext } from 'bitecs';

type Components = WorldContext['entityComponents'];
type EntityIndex = WorldContext['entityIndex'];

/** The parts of bitECS's world that are read often, and what has been worked out from them. */
export interface Tables {
  readonly context: WorldContext;
  /** For each entity id, a mask in which bit n stands for the nth component of the specs. */
  readonly masks: number[];
  /** The queries that take an entity, by its mask. */
  readonly queriesByMask: Map<number, Query[]>;
  /** How many queries the world had when that was worked out. */
  queryCount: number;
}

/** The ids of the living entities. */
export function livingIds({ context: { entityIndex } }: Tables): number[] {
  return entityIndex.dense.slice(0, entityIndex.aliveCount);
}

/** Stands in for bitECS's set of components for each entity, which would be half of its memory. */
function componentsFromMasks(tables: Tables): Components {
  const { context, masks } = tables;
  const view: Pick<Components, 'get' | 'set' | 'delete' | 'keys'> = {
    get(eid) {
      const held = [...context.componentMap.values()].filter(({ bitflag }) => masks[eid] & bitflag);
      return new Set(held.map(({ ref }) => ref));
    },
    set: () => view as Components,
    delete: () => true,
    keys: () => livingIds(tables).values(),
  };
  return view as Components;
}

/** The tables of a bitECS world that has no entities yet. */
export function openTables(world: object): Tables {
  const context = (world as InternalWorld)[$internal];
  const masks = context.entityMasks[0];
  const tables = { context, masks, queriesByMask: new Map(), queryCount: 0 };
  masks[0] = 0; // no entity has id 0, and a gap would slow every read
  context.entityComponents = componentsFromMasks(tables);
  return tables;
}

/** bitECS's own test of all, none and any, on the first mask alone. */
function matches({ masks, notMasks, orMasks }: Query, mask: number): boolean {
  const all = masks[0] ?? 0;
  const any = orMasks[0] ?? 0;
  return (mask & all) === all && !(mask & notMasks[0]) && (any === 0 || (mask & any) !== 0);
}

/** Cached by mask, until another query is registered. */
function queriesFor(tables: Tables, mask: number): Query[] {
  const { context, queriesByMask } = tables;
  if (tables.queryCount !== context.queries.size) queriesByMask.clear();
  tables.queryCount = context.queries.size;
  let queries = queriesByMask.get(mask);
  if (!queries) {
    queries = [...context.queries].filter((query) => matches(query, mask));
    queriesByMask.set(mask, queries);
  }
  return queries;
}

/** Takes an entity out of its queries at once. */
function leaveQueries(tables: Tables, eid: number): void {
  for (const query of queriesFor(tables, tables.masks[eid] | 0)) query.remove(eid);
}

/** Replaces the mask and updates the queries. The values stay as the stores have them. */
export function setComponents(tables: Tables, eid: number, mask: number): void {
  leaveQueries(tables, eid);
  tables.masks[eid] = mask;
  for (const query of queriesFor(tables, mask)) {
    // The id may be reused before its removal was committed.
    if (query.toRemove.dense.length > 0) query.toRemove.remove(eid);
    query.add(eid);
  }
}

/** Returns the id. No value is written, and the stores are not grown. */
export function addWithComponents(world: { tables: Tables }, mask: number): number {
  const eid = addEntity(world);
  setComponents(world.tables, eid, mask);
  return eid;
}

/** bitECS lists the living ids first, so an id's place there says whether it is free. */
function swapId({ dense, sparse }: EntityIndex, eid: number, place: number): void {
  const other = dense[place];
  dense[sparse[eid]] = other;
  sparse[other] = sparse[eid];
  dense[place] = eid;
  sparse[eid] = place;
}

/** Puts a living id among the free ones. */
function freeId(index: EntityIndex, eid: number): void {
  swapId(index, eid, --index.aliveCount);
}

/** Makes an id the next to be given out, if it is a free one. */
export function preferId({ context: { entityIndex } }: Tables, eid: number): void {
  const { sparse, aliveCount, maxId } = entityIndex;
  if (eid <= maxId && sparse[eid] > aliveCount) swapId(entityIndex, eid, aliveCount);
}

/** Removes a living entity. Unlike `removeEntity` this changes query results at once, so loop over a copy. */
export function despawn({ tables }: { tables: Tables }, eid: number): void {
  freeId(tables.context.entityIndex, eid);
  leaveQueries(tables, eid);
  tables.masks[eid] = 0;
}

/** Moves the set's last members into the gaps. Every id must be in it. */
function removeFromSet(query: Query, eids: Int32Array): void {
  const { dense: members, sparse } = query;
  if (!Array.isArray(members)) return eids.forEach((eid) => query.remove(eid)); // `asBuffer` hides its length
  let length = members.length;
  for (let i = 0; i < eids.length; i++) {
    const last = members[--length];
    members[sparse[eids[i]]] = last;
    sparse[last] = sparse[eids[i]];
  }
  members.length = length;
}

/** `despawn` for many entities that have the same components. One short loop for each table is far quicker. */
export function despawnAlike({ tables }: { tables: Tables }, eids: Int32Array): void {
  if (eids.length === 0) return;
  const { masks, context } = tables;
  for (const query of queriesFor(tables, masks[eids[0]])) removeFromSet(query, eids);
  for (let i = 0; i < eids.length; i++) freeId(context.entityIndex, eids[i]);
  for (let i = 0; i < eids.length; i++) masks[eids[i]] = 0;
}
