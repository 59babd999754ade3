// What the inspector looks at, and finding those entities. Each search is one pass over plain arrays.
import type { Point } from '../../grid/square.ts';
import { hasComponent } from '../../kernel/ecs.ts';
import { allEntities, componentNamesOf } from '../../kernel/entities.ts';
import { levelId, type World } from '../../kernel/world.ts';
import { positionOf, squareAround, squareOf, type Components } from './entity.ts';
import { matches, type Terms } from './queries.ts';

/** The most entities that a search returns. */
export const MOST_LISTED = 24;

export interface Entity {
  eid: number;
  serial: number;
  components: Components;
}

type Test = (eid: number) => boolean;

/** A copy of an entity's values. */
function componentsOf(world: World, eid: number): Components {
  const components: Components = {};
  for (const name of componentNamesOf(world, eid)) {
    const store = world.components[name];
    components[name] = {};
    for (const field in store) components[name][field] = store[field][eid];
  }
  return components;
}

/** At most `MOST_LISTED`, oldest first. */
function find(world: World, test: Test): Entity[] {
  const eids = allEntities(world);
  const found: Entity[] = [];
  for (let i = 0; i < eids.length && found.length < MOST_LISTED; i++) {
    const eid = eids[i];
    if (!test(eid)) continue;
    const components = componentsOf(world, eid);
    found.push({ eid, serial: world.serial[eid], components });
  }
  return found.sort((a, b) => a.serial - b.serial);
}

/** `size` is a square's side, in the units of Position. */
export function entitiesOn(world: World, square: Point, size: number): Entity[] {
  const { Position } = world.components;
  if (!Position) return [];
  const { x, y } = Position;
  /** The near edge counts, and the far one does not. */
  const within = (offset: number): boolean => offset >= 0 && offset < size;
  const left = square.x * size;
  const top = square.y * size;
  return find(
    world,
    (eid) => within(y[eid] - top) && within(x[eid] - left) && hasComponent(world, eid, Position),
  );
}

/** A square, with the entities that stood on it when it was picked; or all that match a query. */
export type Selection =
  | { square: Point; serials: number[]; level: string; terms?: undefined }
  | { square?: undefined; terms: Terms };

/** Notes who is on the square now, to follow them off it. */
export function selectSquare(world: World, square: Point, size: number): Selection {
  const serials = entitiesOn(world, square, size).map(({ serial }) => serial);
  return { square, serials, level: levelId(world) };
}

/** For a square: those who were on it when it was picked, and then any who have come since. */
export function selected(world: World, selection: Selection, size: number): Entity[] {
  if (!selection.square)
    return find(world, (eid) => matches(selection.terms, componentNamesOf(world, eid)));
  const serials = selection.level === levelId(world) ? selection.serials : [];
  const followed =
    serials.length > 0 ? find(world, (eid) => serials.includes(world.serial[eid])) : [];
  const arrivals = entitiesOn(world, selection.square, size);
  return [...followed, ...arrivals.filter(({ serial }) => !serials.includes(serial))];
}

/** The square that a click means: that of an entity under it, if any is. */
export function squareClicked(world: World, point: Point, size: number): Point {
  const near = squareAround({ x: point.x - 1, y: point.y - 1 }, size);
  return squareOf(positionOf(entitiesOn(world, near, size).at(0)?.components) ?? point, size);
}
