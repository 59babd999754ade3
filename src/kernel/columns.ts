// The fields that go with an archetype, always in the order of the specs.
import type { Archetype } from './archetypes.ts';
import type { Column, Field, Specs } from './components.ts';
import { archetypeOf } from './tables.ts';
import type { World } from './world.ts';

/** Flattens a table of components and fields to those that the archetype has. */
function flatten<Item>(table: Record<string, Record<string, Item>>, { names }: Archetype): Item[] {
  return names.flatMap((name) => Object.values(table[name]));
}

/** Their declarations, in the same order as `columnsOf`. */
export function fieldsOf(specs: Specs, archetype: Archetype): Field[] {
  return flatten(specs, archetype);
}

/** Cached by archetype. The arrays last only until the stores grow. */
export function columnsOf(world: World, archetype: Archetype): Column[] {
  return (world.columns[archetype.id] ??= flatten<Column>(world.components, archetype));
}

/** The arrays that hold this entity's values. */
export function columnsFor(world: World, eid: number): Column[] {
  return columnsOf(world, archetypeOf(world.tables, eid));
}
