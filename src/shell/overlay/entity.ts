// An entity as the overlay shows it: plain values by name.
import type { Point } from '../../grid/square.ts';
import type { Field } from '../../kernel/components.ts';
import type { World } from '../../kernel/world.ts';

/** An entity's values, by component and field. */
export type Components = Record<string, Record<string, number>>;

/** What to call an entity. */
export type EntityNamer = (world: World, components: Components) => string;

/** Components that things of many kinds have, and that so name none of them. */
const COMMON = ['Position', 'Step', 'Velocity', 'Body', 'Health'];

/** The first of an entity's components that says what it is. A game may know a better name. */
export function kindOf(components: Components): string {
  return Object.keys(components).find((name) => !COMMON.includes(name)) ?? 'Entity';
}

/** Where an entity with `components` is, if it is on the board. */
export function positionOf(components?: Components): Point | undefined {
  const position = components?.Position;
  return position && { x: position.x, y: position.y };
}

/** The square of side `size` that `point` is in. */
export function squareOf({ x, y }: Point, size: number): Point {
  return { x: Math.floor(x / size), y: Math.floor(y / size) };
}

/** `value` of `field` as people read it: by its name, or to two decimals. */
export function valueText({ names }: Field, value: number): string {
  return names?.[value] ?? String(Number(value.toFixed(2)));
}

/** The corner, in squares of side `size`, of the square that has the unit at `point` in its middle. */
export function squareAround({ x, y }: Point, size: number): Point {
  return { x: (x + 0.5) / size - 0.5, y: (y + 0.5) / size - 0.5 };
}
