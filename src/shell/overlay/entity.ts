// An entity as the overlay shows it: plain values by name.
import type { Point } from '../../grid/square.ts';
import type { Field } from '../../kernel/components.ts';
import type { World } from '../../kernel/world.ts';

/** An entity's values, by component and field. */
export type Components = Record<string, Record<string, number>>;

/** What to call an entity. */
export type EntityNamer = (world: World, components: Components) => string;

/** Components that things of many kinds have, and that so name none of them. */
const COMMON = ['Position', 'Step', 'Piece', 'Velocity', 'Body', 'Health'];

/** The first of an entity's components that says what it is. A game may know a better name. */
export function kindOf(components: Components): string {
  return Object.keys(components).find((name) => !COMMON.includes(name)) ?? 'Entity';
}

/** Nothing for an entity that is not on the board. */
export function positionOf(components?: Components): Point | undefined {
  const position = components?.Position;
  return position && { x: position.x, y: position.y };
}

/** `size` is a square's side, in the units of Position. */
export function squareOf({ x, y }: Point, size: number): Point {
  return { x: Math.floor(x / size), y: Math.floor(y / size) };
}

/** A choice goes by its name, and a number is cut to two decimals. */
export function valueText({ names }: Field, value: number): string {
  return names?.[value] ?? String(Number(value.toFixed(2)));
}

/** The corner of a square that is centred on the point. It may lie between squares of the grid. */
export function squareAround({ x, y }: Point, size: number): Point {
  return { x: (x + 0.5) / size - 0.5, y: (y + 0.5) / size - 0.5 };
}
