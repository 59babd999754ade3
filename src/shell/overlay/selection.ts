// What the inspector looks at.
import type { Point } from '../../grid/square.ts';
import type { World } from '../../kernel/world.ts';
import { positionOf, squareAround, squareOf } from './entity.ts';
import { entitiesNumbered, entitiesOn, entitiesWith, type Entity } from './inspect.ts';

/** A square, with the entities that stood on it when it was picked; or all that have a component. */
export type Selection =
  | { square: Point; serials: number[]; level: number }
  | { square?: undefined; component: string };

/** Notes who is on the square now, to follow them off it. */
export function selectSquare(world: World, square: Point, size: number): Selection {
  const serials = entitiesOn(world, square, size).map(({ serial }) => serial);
  return { square, serials, level: world.stage.number };
}

/** For a square: those who were on it when it was picked, and then any who have come since. */
export function selected(world: World, selection: Selection, size: number): Entity[] {
  if (!selection.square) return entitiesWith(world, selection.component);
  const serials = selection.level === world.stage.number ? selection.serials : [];
  const arrivals = entitiesOn(world, selection.square, size);
  return [
    ...entitiesNumbered(world, serials),
    ...arrivals.filter(({ serial }) => !serials.includes(serial)),
  ];
}

/** The square that a click means: that of an entity under it, if any is. */
export function squareClicked(world: World, point: Point, size: number): Point {
  const near = squareAround({ x: point.x - 1, y: point.y - 1 }, size);
  return squareOf(positionOf(entitiesOn(world, near, size).at(0)?.components) ?? point, size);
}
