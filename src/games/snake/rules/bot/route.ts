// Choosing a snake's route, and following it.
import { count } from '../../../../grid/bit-grid.ts';
import { STILL } from '../../../../grid/direction.ts';
import { clamp, pointOf, squareAt, stepBetween, type Size } from '../../../../grid/square.ts';
import { fallbackRoute } from './fallback.ts';
import { searchLanes } from './search.ts';
import type { Sight } from './sight.ts';
import { trailOf } from './trail.ts';

/** No game on a board of more squares could be finished within the limit on ticks. */
const MOST_SQUARES = 250_000;
/** How far ahead a waypoint lies, on each axis. */
const REACH = 8;

/** Its squares run from the last back to the head's. It keeps to the lanes where it can. */
export function planRoute(sight: Sight, index: number): number[] {
  const trail = sight.apples.length > 0 ? trailOf(sight) : undefined;
  const steps = trail ? searchLanes(trail, sight.apples) : fallbackRoute(sight, index);
  return [sight.bodies[index][0], ...steps].reverse();
}

/** Whether the board is too large to search, and has no wall that a straight course could end at. */
export function isVastAndOpen({ walls }: Sight): boolean {
  return walls.width * walls.height > MOST_SQUARES && count(walls) === 0;
}

/** As `planRoute`, but only to a square within reach: a search of a vast board would take seconds. */
export function planToWaypoint(sight: Sight, index: number): number[] {
  const [head] = sight.bodies[index];
  const from = pointOf(sight.walls, head);
  const waypoints = sight.apples.map((apple) => {
    const { x, y } = pointOf(sight.walls, apple);
    return squareAt(sight.walls, {
      x: clamp(x, from.x - REACH, from.x + REACH),
      y: clamp(y, from.y - REACH, from.y + REACH),
    });
  });
  return [head, ...fallbackRoute({ ...sight, apples: waypoints }, index)].reverse();
}

/** Takes a step off the route, and returns its direction; STILL if none is left. */
export function followRoute(route: number[], size: Size): number {
  if (route.length < 2) return STILL;
  const from = pointOf(size, route.pop()!);
  return stepBetween(from, pointOf(size, route.at(-1)!));
}
