// The one place that reaches into bitECS's own tables. Its public calls build strings, sets and lists
// on every use, for relations and observers, which no game has. These do the same work without them.
import {
  $internal,
  commitRemovals,
  createWorld,
  Not as bitecsNot,
  registerComponents,
  registerQuery,
  type InternalWorld,
  type Query,
  type WorldContext,
} from 'bitecs';
import {
  archetypeNamed,
  archetypesFor,
  archetypeWithMasks,
  BITS_PER_MASK,
  type Archetype,
  type Archetypes,
} from './archetypes.ts';
import { enlarged } from './components.ts';

type EntityIndex = WorldContext['entityIndex'];

/** A query's terms as text, such as `Health` and `not Shot`, and the entities that match them now. */
export interface Asked {
  readonly terms: readonly string[];
  readonly eids: readonly number[];
}

/** A tree of the queries that have been asked, with a branch for each further term. */
interface QueryTree {
  asked: Asked | undefined;
  readonly branches: (QueryTree | undefined)[];
}

/** The parts of bitECS's world that are read often, and what has been worked out from them. */
export interface Tables {
  readonly context: WorldContext;
  /** bitECS's masks, each by entity id. */
  readonly masks: Int32Array[];
  readonly archetypes: Archetypes;
  /** Each entity's archetype when it was last looked at. bitECS's own calls do not update it. */
  archetypeIds: Uint16Array;
  readonly queries: QueryTree;
  /** The queries that take an entity, by its archetype; and how many the world had when that was worked out. */
  queriesByArchetype: (Query[] | undefined)[];
  queryCount: number;
  /** Told of each call of `query`, for the debug overlay. */
  onQuery: ((asked: Asked) => void) | undefined;
}

interface HasTables {
  readonly tables: Tables;
}

/** On each store, hidden: 32 times the number of its mask, plus its bit there. `Not` makes it negative. */
type Term = { $place: number };

/** The ids of the living entities, in a new array. */
export function livingIds({ context: { entityIndex } }: Tables): number[] {
  return entityIndex.dense.slice(0, entityIndex.aliveCount);
}

/** How many entities live. */
export function livingCount({ context }: Tables): number {
  return context.entityIndex.aliveCount;
}

/** Stands in for bitECS's set of components for each entity, which would be half of its memory. */
function componentsFromMasks(tables: Tables, stores: object[]): WorldContext['entityComponents'] {
  const view = {
    get: (eid: number) => new Set(stores.filter((store) => hasComponent({ tables }, eid, store))),
    has: (eid: number) => isAlive(tables.context.entityIndex, eid),
    set: () => view,
    delete: () => true,
    keys: () => livingIds(tables).values(),
  };
  return view as unknown as WorldContext['entityComponents'];
}

/** Marks the store of the component with this number. */
function notePlace(store: object, number: number): void {
  const value = 32 * Math.floor(number / BITS_PER_MASK) + (number % BITS_PER_MASK);
  Object.defineProperty(store, '$place', { value });
}

/** The fields that make an object a bitECS world with these components, and no entities yet. */
export function openTables(
  stores: Record<string, object>,
  capacity: number,
): HasTables & InternalWorld {
  const blank = createWorld() as InternalWorld;
  const context = blank[$internal];
  registerComponents(blank, Object.values(stores));
  Object.values(stores).forEach(notePlace);
  const tables = createTables(context, Object.keys(stores), capacity);
  context.entityMasks = tables.masks as unknown as number[][];
  context.entityComponents = componentsFromMasks(tables, Object.values(stores));
  return { [$internal]: context, tables };
}

/** The masks are typed arrays here, which are smaller and quicker than bitECS's lists. */
function createTables(context: WorldContext, names: string[], capacity: number): Tables {
  return {
    context,
    masks: context.entityMasks.map(() => new Int32Array(capacity)),
    archetypes: archetypesFor(names),
    archetypeIds: new Uint16Array(capacity),
    queries: { asked: undefined, branches: [] },
    queriesByArchetype: [],
    queryCount: 0,
    onQuery: undefined,
  };
}

/** Makes room for this many entity ids. */
export function growTables(tables: Tables, capacity: number): void {
  tables.masks.forEach((mask, i) => (tables.masks[i] = enlarged(mask, capacity)));
  tables.archetypeIds = enlarged(tables.archetypeIds, capacity);
}

/** False for an entity that has been removed. */
export function hasComponent({ tables }: HasTables, eid: number, component: object): boolean {
  const place = (component as Term).$place;
  return (tables.masks[place >> 5][eid] & (1 << place)) !== 0;
}

/** The set of components that an entity has. */
export function archetypeOf(tables: Tables, eid: number): Archetype {
  const { masks, archetypes, archetypeIds } = tables;
  const last = archetypes.byId[archetypeIds[eid]];
  let differences = 0;
  for (let i = 0; i < masks.length; i++) differences |= masks[i][eid] ^ last.masks[i];
  if (differences === 0) return last;
  const found = archetypeWithMasks(
    archetypes,
    masks.map((mask) => mask[eid]),
  );
  archetypeIds[eid] = found.id;
  return found;
}

/** The names of all the components that are found on the entities with this one. */
export function componentsBeside({ tables }: HasTables, component: object): readonly string[] {
  const place = (component as Term).$place;
  const own = tables.masks[place >> 5];
  const { maxId } = tables.context.entityIndex;
  const unions = tables.masks.map((mask) => {
    let union = 0;
    for (let eid = 1; eid <= maxId; eid++) union |= mask[eid] & -((own[eid] >>> place) & 1);
    return union;
  });
  return archetypeWithMasks(tables.archetypes, unions).names;
}

/** bitECS's own test of all, none and any. */
function matches({ masks, notMasks, orMasks }: Query, archetype: Archetype): boolean {
  const any =
    Object.keys(orMasks).length === 0 || archetype.masks.some((mask, i) => mask & orMasks[i]);
  return any && archetype.masks.every((mask, i) => !(masks[i] & ~mask) && !(notMasks[i] & mask));
}

/** Cached by archetype, until another query is registered. */
function queriesFor(tables: Tables, archetype: Archetype): Query[] {
  const { queries } = tables.context;
  if (tables.queryCount !== queries.size) tables.queriesByArchetype = [];
  tables.queryCount = queries.size;
  return (tables.queriesByArchetype[archetype.id] ??= [...queries].filter((each) =>
    matches(each, archetype),
  ));
}

/** A term for the entities that lack a component. */
export function Not(component: object): object {
  return { $place: ~(component as Term).$place, lacking: component };
}

/** The name of a component in the specs. */
function nameOf({ archetypes, context }: Tables, component: object): string {
  return archetypes.names[context.componentMap.get(component)!.id];
}

/** Finds a new query's members by their archetypes, which is far quicker than bitECS's own search. */
function fill(tables: Tables, found: Query): void {
  const { dense, aliveCount } = tables.context.entityIndex;
  const fits: boolean[] = [];
  for (let i = 0; i < aliveCount; i++) {
    const archetype = archetypeOf(tables, dense[i]);
    if ((fits[archetype.id] ??= matches(found, archetype))) found.add(dense[i]);
  }
}

/** Registers a query with bitECS, which is shown an empty world meanwhile. */
function register(world: HasTables, terms: readonly { lacking?: object }[]): Asked {
  const { tables } = world;
  const { entityIndex } = tables.context;
  const { aliveCount } = entityIndex;
  const own = terms.map((term) => (term.lacking ? bitecsNot(term.lacking) : term));
  entityIndex.aliveCount = 0;
  const found = registerQuery(world, own);
  entityIndex.aliveCount = aliveCount;
  fill(tables, found);
  const names = terms.map((term) =>
    term.lacking ? `not ${nameOf(tables, term.lacking)}` : nameOf(tables, term),
  );
  return { terms: names, eids: found.dense as number[] };
}

/** The entities that match all the terms, in no fixed order. The list is live: never sort it in place. */
export function query(world: HasTables, terms: readonly object[]): readonly number[] {
  const { tables } = world;
  if (tables.context.dirtyQueries.size > 0) commitRemovals(world);
  let tree = tables.queries;
  for (let i = 0; i < terms.length; i++) {
    const place = (terms[i] as Term).$place;
    tree = tree.branches[place < 0 ? -2 * place - 1 : 2 * place] ??= {
      asked: undefined,
      branches: [],
    };
  }
  const asked = (tree.asked ??= register(world, terms));
  tables.onQuery?.(asked);
  return asked.eids;
}

/** Takes an entity out of its queries at once. */
function leaveQueries(tables: Tables, eid: number): void {
  const queries = queriesFor(tables, archetypeOf(tables, eid));
  for (let i = 0; i < queries.length; i++) queries[i].remove(eid);
}

/** Gives its components to an entity that is in no query. */
function joinQueries(tables: Tables, eid: number, archetype: Archetype): void {
  for (let i = 0; i < tables.masks.length; i++) tables.masks[i][eid] = archetype.masks[i];
  tables.archetypeIds[eid] = archetype.id;
  for (const found of queriesFor(tables, archetype)) {
    // bitECS's own removal waits for the next query, and the id may be reused before that.
    if (found.toRemove.dense.length > 0) found.toRemove.remove(eid);
    found.add(eid);
  }
}

/** Replaces all of an entity's components. Their values stay as the stores have them. */
export function setArchetype(tables: Tables, eid: number, archetype: Archetype): void {
  leaveQueries(tables, eid);
  joinQueries(tables, eid, archetype);
}

/** Gives an entity a component, or takes it away. */
function setComponent({ tables }: HasTables, eid: number, component: object, has: boolean): void {
  const name = nameOf(tables, component);
  const others = archetypeOf(tables, eid).names.filter((other) => other !== name);
  setArchetype(tables, eid, archetypeNamed(tables.archetypes, has ? [...others, name] : others));
}

/** Its values are those that the stores happen to hold. `attach` writes them as well. */
export function addComponent(world: HasTables, eid: number, component: object): void {
  if (!hasComponent(world, eid, component)) setComponent(world, eid, component, true);
}

/** Unlike bitECS's, it changes the results of queries at once. */
export function removeComponent(world: HasTables, eid: number, component: object): void {
  if (hasComponent(world, eid, component)) setComponent(world, eid, component, false);
}

/** The id that the next entity will get. */
export function nextId({ context: { entityIndex } }: Tables): number {
  const { dense, aliveCount, maxId } = entityIndex;
  return aliveCount < dense.length ? dense[aliveCount] : maxId + 1;
}

/** Returns the id, for which the tables must have room. No value is written. */
export function addEntityOf(tables: Tables, archetype: Archetype): number {
  const index = tables.context.entityIndex;
  const eid = nextId(tables);
  if (index.maxId === 0) index.sparse[0] = 0; // no entity has id 0, and a gap would slow every read
  index.maxId = Math.max(index.maxId, eid);
  index.dense[index.aliveCount] = eid;
  index.sparse[eid] = index.aliveCount++;
  joinQueries(tables, eid, archetype);
  return eid;
}

/** bitECS lists the living ids first, so an id's place there says whether it is free. */
function isAlive({ sparse, aliveCount, maxId }: EntityIndex, eid: number): boolean {
  return eid > 0 && eid <= maxId && sparse[eid] < aliveCount;
}

/** Moves an id to another place in the list of ids. */
function swapId({ dense, sparse }: EntityIndex, eid: number, place: number): void {
  const other = dense[place];
  dense[sparse[eid]] = other;
  sparse[other] = sparse[eid];
  dense[place] = eid;
  sparse[eid] = place;
}

/** Makes an id the next to be given out, if it is a free one. */
export function preferId({ context: { entityIndex } }: Tables, eid: number): void {
  const { sparse, aliveCount, maxId } = entityIndex;
  if (eid <= maxId && sparse[eid] > aliveCount) swapId(entityIndex, eid, aliveCount);
}

/** Unlike bitECS's, it changes the results of queries at once, so loop over a copy. */
export function removeEntity({ tables }: HasTables, eid: number): void {
  const index = tables.context.entityIndex;
  if (!isAlive(index, eid)) return;
  swapId(index, eid, --index.aliveCount);
  leaveQueries(tables, eid);
  for (let i = 0; i < tables.masks.length; i++) tables.masks[i][eid] = 0;
}

/** Moves the set's last members into the gaps. Every id must be in it. */
function removeFromSet(found: Query, eids: Int32Array): void {
  const { dense: members, sparse } = found;
  if (!Array.isArray(members)) return eids.forEach((eid) => found.remove(eid)); // `asBuffer` hides its length
  let length = members.length;
  for (let i = 0; i < eids.length; i++) {
    const last = members[--length];
    members[sparse[eids[i]]] = last;
    sparse[last] = sparse[eids[i]];
  }
  members.length = length;
}

/** `removeEntity` for many entities of one archetype. One short loop for each table is far quicker. */
export function removeAlike({ tables }: HasTables, eids: Int32Array): void {
  if (eids.length === 0) return;
  const archetype = archetypeOf(tables, eids[0]);
  const index = tables.context.entityIndex;
  for (const found of queriesFor(tables, archetype)) removeFromSet(found, eids);
  for (let i = 0; i < eids.length; i++) swapId(index, eids[i], --index.aliveCount);
  tables.masks.forEach((mask, word) => {
    if (archetype.masks[word] !== 0) for (let i = 0; i < eids.length; i++) mask[eids[i]] = 0;
  });
}
