// Making entities, and listing them in ways that do not depend on how bitECS stores them.
import { addComponent } from 'bitecs';
import { columnsOf } from './columns.ts';
import { enlarged, type Specs, type Values } from './components.ts';
import { addWithComponents, livingIds } from './tables.ts';
import type { World } from './world.ts';

const NOBODY = new Int32Array(0);

/** Makes room for this many entity ids. It replaces the stores' arrays. */
export function reserve(world: World, capacity: number): void {
  if (capacity <= world.serial.length) return;
  world.columnsByMask.clear();
  world.serial = enlarged(world.serial, capacity);
  for (const store of Object.values(world.components)) {
    for (const field in store) store[field] = enlarged(store[field], capacity);
  }
}

/** Returns the id. The values are still those of the id's last owner, so write them all. */
export function addNumbered(world: World, serial: number, mask = 0): number {
  const eid = addWithComponents(world, mask);
  if (eid >= world.serial.length) reserve(world, Math.ceil(eid * 1.5));
  world.serial[eid] = serial;
  return eid;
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
  for (const name in values) addComponent(world, eid, world.components[name]);
  writeValues(world, eid, values);
}

/**
 * Returns the id. The stores may grow, so read a field as `Position.x` afterwards, never through an
 * array that was taken out of its store before.
 */
export function spawn<S extends Specs>(world: World<S>, values: Values<S>): number {
  let mask = 0;
  for (const name in values) mask |= world.bits[name];
  const eid = addNumbered(world, world.nextSerial++, mask);
  writeValues(world, eid, values);
  return eid;
}

/** Far quicker than another `spawn`. Only the serial number differs. */
export function spawnCopy(world: World, original: number): number {
  const mask = world.tables.masks[original];
  const eid = addNumbered(world, world.nextSerial++, mask);
  for (const column of columnsOf(world, mask)) column[eid] = column[original];
  return eid;
}

/** A sorted copy, oldest first: the order to use wherever order matters. */
export function bySerial(world: World, eids: Iterable<number>): number[] {
  return [...eids].sort((a, b) => world.serial[a] - world.serial[b]);
}

/** Living entities only, scenery included. */
export function entityCount(world: World): number {
  return world.tables.context.entityIndex.aliveCount;
}

/** The living ids, and for each id a mask in which bit n stands for the nth component of the specs. */
export function listEntities({ tables }: World): { eids: number[]; masks: readonly number[] } {
  return { eids: livingIds(tables), masks: tables.masks };
}

/** For each component's bit, the entities that have it. The masks are by entity id. */
export function membersByBit(
  eids: readonly number[],
  masks: ArrayLike<number>,
  bits: number,
): Int32Array[] {
  let used = 0;
  for (let i = 0; i < eids.length; i++) used |= masks[eids[i]];
  return Array.from({ length: bits }, (_, bit) =>
    (used >>> bit) & 1 ? withBit(eids, masks, bit) : NOBODY,
  );
}

/** Keeps the order, and has no branch in its loop. */
function withBit(eids: readonly number[], masks: ArrayLike<number>, bit: number): Int32Array {
  const found = new Int32Array(eids.length);
  let count = 0;
  for (let i = 0; i < eids.length; i++) {
    found[count] = eids[i];
    count += (masks[eids[i]] >>> bit) & 1;
  }
  return found.subarray(0, count);
}
