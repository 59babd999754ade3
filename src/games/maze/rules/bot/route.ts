// The shortest walk to a goal, by breadth-first search.
import { DIRECTIONS } from '../../../../grid/direction.ts';
import { add, createBitGrid, has, type BitGrid } from '../../../../grid/bit-grid.ts';
import { neighbour, onBoard, squareAt, type Point } from '../../../../grid/square.ts';

/** A step of a walk: the square that it ends on, and the direction that it takes. */
export interface Leg extends Point {
  direction: number;
  before?: Leg;
}

export interface Search {
  walls: BitGrid;
  /** Whether the walk must keep off `point`, which has no wall. */
  avoids(point: Point): boolean;
  /** Whether the walk can end with `leg`, which may be off the board. */
  isGoal(leg: Leg): boolean;
}

/** The legs of the walk that ends with `last`, last first. */
function legsTo(last: Leg): Leg[] {
  const legs = [];
  for (let leg = last; leg.before; leg = leg.before) legs.push(leg);
  return legs;
}

/** The legs that `search` allows after `before`. */
function legsAfter(search: Search, before: Leg): Leg[] {
  return DIRECTIONS.map((direction) => {
    const { x, y } = neighbour(before, direction);
    return { x, y, direction, before };
  }).filter((leg) => {
    const walled = onBoard(search.walls, leg) && has(search.walls, squareAt(search.walls, leg));
    return !walled && !search.avoids(leg);
  });
}

/** The shortest walk from `start` that `search` asks for, last leg first; empty if there is none. */
export function findRoute(search: Search, start: Point): Leg[] {
  const reached = createBitGrid(search.walls);
  for (let ring: Leg[] = [{ ...start, direction: 0 }]; ring.length > 0;) {
    const legs = ring.flatMap((leg) => legsAfter(search, leg));
    const goal = legs.find((leg) => search.isGoal(leg));
    if (goal) return legsTo(goal);
    ring = legs.filter((leg) => {
      if (!onBoard(reached, leg) || has(reached, squareAt(reached, leg))) return false;
      add(reached, squareAt(reached, leg));
      return true;
    });
  }
  return [];
}
