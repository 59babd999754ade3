// The fields that go with a mask of components, always in the order of the specs.
import type { Column, Field, Specs } from './components.ts';
import type { World } from './world.ts';

/** Flattens a table of components and fields to those that the mask has. */
function ofMask<Item>(table: Record<string, Record<string, Item>>, mask: number): Item[] {
  return Object.values(table).flatMap((fields, bit) =>
    (mask >>> bit) & 1 ? Object.values(fields) : [],
  );
}

/** Their declarations, in the same order as `columnsOf`. */
export function fieldsOf(specs: Specs, mask: number): Field[] {
  return ofMask(specs, mask);
}

/** Cached by mask. The arrays last only until the stores grow. */
export function columnsOf(world: World, mask: number): Column[] {
  let columns = world.columnsByMask.get(mask);
  if (!columns) {
    columns = ofMask<Column>(world.components, mask);
    world.columnsByMask.set(mask, columns);
  }
  return columns;
}
