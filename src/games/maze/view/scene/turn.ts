// Working out where the robots in view came from.
import { hasPoint, remove, type BitGrid } from '../../../../grid/bit-grid.ts';
import { DIRECTIONS, opposite, STILL } from '../../../../grid/direction.ts';
import { distance, neighbour, squareAt, type Point } from '../../../../grid/square.ts';

/** The robots' squares on either side of a turn, and the square that they stepped toward. */
export interface Turn {
  before: BitGrid;
  after: BitGrid;
  target: Point;
}

/**
 * The step that brought a robot to `square` in `turn`, which no other robot is then given. A robot
 * never enters a square that was held when the turn began, so one on a new square came from a
 * neighbour, farther from the target, that is now empty.
 */
export function claimStep({ before, after, target }: Turn, square: Point): number {
  if (hasPoint(before, square)) return STILL;
  for (const direction of DIRECTIONS) {
    const from = neighbour(square, opposite(direction));
    const vacated = hasPoint(before, from) && !hasPoint(after, from);
    if (!vacated || distance(from, target) < distance(square, target)) continue;
    remove(before, squareAt(before, from));
    return direction;
  }
  return STILL;
}
