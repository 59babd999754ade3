// Making entities, and listing them in ways that do not depend on how bitECS stores them.
import { $internal, addComponent, addEntity, type InternalWorld } from 'bitecs';
import { enlarged, type Specs, type Values } from './components.ts';
import type { World } from './world.ts';

/** Gives the stores of `world` room for `capacity` entity ids. This replaces their arrays. */
export function reserve(world: World, capacity: number): void {
  if (capacity <= world.serial.length) return;
  world.serial = enlarged(world.serial, capacity);
  for (const store of Object.values(world.components)) {
    for (const field in store) store[field] = enlarged(store[field], capacity);
  }
}

/** Adds an entity with the number `serial` and no components to `world`. Returns its id. */
export function addNumbered(world: World, serial: number): number {
  const eid = addEntity(world);
  if (eid >= world.serial.length) reserve(world, Math.ceil(eid * 1.5));
  world.serial[eid] = serial;
  return eid;
}

/** Adds components to entity `eid` of `world`, or overwrites them, with `values`. */
export function attach<S extends Specs>(world: World<S>, eid: number, values: Values<S>): void {
  for (const name in values) {
    const store = world.components[name];
    addComponent(world, eid, store);
    for (const field in store) store[field][eid] = values[name]?.[field] ?? 0;
  }
}

/**
 * Adds an entity with `values` to `world`, and returns its id. The stores may grow, so read a field
 * as `Position.x` afterwards, never through an array that was taken out of its store before.
 */
export function spawn<S extends Specs>(world: World<S>, values: Values<S>): number {
  const eid = addNumbered(world, world.nextSerial++);
  attach(world, eid, values);
  return eid;
}

/** A copy of `eids`, oldest first: the order to use wherever order matters in `world`. */
export function bySerial(world: World, eids: Iterable<number>): number[] {
  return [...eids].sort((a, b) => world.serial[a] - world.serial[b]);
}

/** The number of entities in `world`. */
export function entityCount(world: World): number {
  return (world as World & InternalWorld)[$internal].entityIndex.aliveCount;
}

/**
 * The ids in `world`, and for each id a mask in which bit n stands for the nth component of its specs.
 * This reads bitECS's own tables: `hasComponent` is too slow for a million entities, and a query for
 * each component would slow every later removal.
 */
export function census(world: World): { eids: number[]; masks: readonly number[] } {
  const { entityIndex, entityMasks } = (world as World & InternalWorld)[$internal];
  return { eids: entityIndex.dense.slice(0, entityIndex.aliveCount), masks: entityMasks[0] };
}

/** Those of `eids` whose entry in `masks` has bit `bit` set. */
export function withBit(
  eids: readonly number[],
  masks: ArrayLike<number>,
  bit: number,
): Int32Array {
  const found = new Int32Array(eids.length);
  let count = 0;
  for (let i = 0; i < eids.length; i++) {
    found[count] = eids[i];
    count += (masks[eids[i]] >>> bit) & 1;
  }
  return found.subarray(0, count);
}
