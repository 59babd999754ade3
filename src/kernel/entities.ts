// Making entities, and listing them in ways that do not depend on how bitECS stores them.
import { extended, type Archetype } from './archetypes.ts';
import { columnsOf } from './columns.ts';
import { enlarged, type Specs, type Values } from './components.ts';
import {
  addEntityOf,
  archetypeOf,
  growTables,
  livingCount,
  livingIds,
  nextId,
  setArchetype,
} from './tables.ts';
import type { World } from './world.ts';

/** Makes room for this many entity ids. It replaces the stores' arrays. */
export function reserve(world: World, capacity: number): void {
  if (capacity <= world.serial.length) return;
  world.columns.length = 0;
  world.serial = enlarged(world.serial, capacity);
  growTables(world.tables, capacity);
  for (const store of Object.values(world.components)) {
    for (const field in store) store[field] = enlarged(store[field], capacity);
  }
}

/** Returns the id. The values are still those of the id's last owner, so write them all. */
export function addNumbered(
  world: World,
  serial: number,
  archetype = world.tables.archetypes.byId[0],
): number {
  const eid = nextId(world.tables);
  if (eid >= world.serial.length) reserve(world, Math.ceil(eid * 1.5));
  world.serial[eid] = serial;
  return addEntityOf(world.tables, archetype);
}

/** A field that is left out gets 0: ids are reused, with their old values. */
function writeValues<S extends Specs>(world: World<S>, eid: number, values: Values<S>): void {
  for (const name in values) {
    const store = world.components[name];
    for (const field in store) store[field][eid] = values[name]?.[field] ?? 0;
  }
}

/** Adds components to an entity, or overwrites them. */
export function attach<S extends Specs>(world: World<S>, eid: number, values: Values<S>): void {
  const { tables } = world;
  const before = archetypeOf(tables, eid);
  const after = extended(tables.archetypes, before, values);
  if (after !== before) setArchetype(tables, eid, after);
  writeValues(world, eid, values);
}

/**
 * Returns the id. The stores may grow, so read a field as `Position.x` afterwards, never through an
 * array that was taken out of its store before.
 */
export function spawn<S extends Specs>(world: World<S>, values: Values<S>): number {
  const { archetypes } = world.tables;
  const archetype = extended(archetypes, archetypes.byId[0], values);
  const eid = addNumbered(world, world.nextSerial++, archetype);
  writeValues(world, eid, values);
  return eid;
}

/** Components and values that are laid out once, for making many entities that start alike. */
export interface Prefab {
  readonly archetype: Archetype;
  /** In the order of `columnsOf`. */
  readonly values: readonly number[];
}

const prefabs = new WeakMap<object, Prefab>();

/** It is made once for each object of values, which must not change, and serves any world of the same game. */
export function prefabOf(world: World, values: Values<Specs>): Prefab {
  const known = prefabs.get(values);
  if (known) return known;
  const { archetypes } = world.tables;
  const archetype = extended(archetypes, archetypes.byId[0], values);
  const fields = archetype.names.flatMap((name) =>
    Object.keys(world.specs[name]).map((field) => values[name]?.[field] ?? 0),
  );
  return prefabs.set(values, { archetype, values: fields }).get(values)!;
}

/** Writes every value of an entity that has the prefab's archetype. */
function writePrefab(world: World, eid: number, { archetype, values }: Prefab): void {
  const columns = columnsOf(world, archetype);
  for (let i = 0; i < columns.length; i++) columns[i][eid] = values[i];
}

/** As `spawn`, but far quicker. */
export function spawnPrefab(world: World, prefab: Prefab): number {
  const eid = addNumbered(world, world.nextSerial++, prefab.archetype);
  writePrefab(world, eid, prefab);
  return eid;
}

/** Replaces all of an entity's components and values. It keeps its id and its serial number. */
export function resetTo(world: World, eid: number, prefab: Prefab): void {
  if (archetypeOf(world.tables, eid) !== prefab.archetype)
    setArchetype(world.tables, eid, prefab.archetype);
  writePrefab(world, eid, prefab);
}

/** A sorted copy, oldest first: the order to use wherever order matters. */
export function bySerial(world: World, eids: Iterable<number>): number[] {
  const sorted = [...eids];
  return sorted.length < 2 ? sorted : sorted.sort((a, b) => world.serial[a] - world.serial[b]);
}

/** Living entities only, scenery included. */
export function entityCount(world: World): number {
  return livingCount(world.tables);
}

/** The ids of the living entities, in a new array and in no fixed order. */
export function allEntities(world: World): number[] {
  return livingIds(world.tables);
}

/** The names of an entity's components, in the order of the specs. */
export function componentNamesOf(world: World, eid: number): readonly string[] {
  return archetypeOf(world.tables, eid).names;
}

/** Sorts entities by their sets of components. Each group keeps the order that they came in. */
export function groupByArchetype(world: World, eids: ArrayLike<number>): Map<Archetype, number[]> {
  const groups: number[][] = [];
  for (let i = 0; i < eids.length; i++)
    (groups[archetypeOf(world.tables, eids[i]).id] ??= []).push(eids[i]);
  const { byId } = world.tables.archetypes;
  return new Map(groups.flatMap((group, id) => [[byId[id], group] as const]));
}
