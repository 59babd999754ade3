// Crossing a vast open board. A search of all of it would take seconds, so the bot looks only nearby.
import { count } from '../../../../grid/bit-grid.ts';
import { clamp, pointOf, squareAt } from '../../../../grid/square.ts';
import { fallbackRoute } from './fallback.ts';
import type { Sight } from './sight.ts';

/** No game on a board of more squares could be finished within the limit on ticks. */
const MOST_SQUARES = 250_000;
/** How far ahead a waypoint lies, on each axis. */
const REACH = 8;

/** Whether the board is too large to search, and has no wall that a straight course could end at. */
export function isVastAndOpen({ walls }: Sight): boolean {
  return walls.width * walls.height > MOST_SQUARES && count(walls) === 0;
}

/** As `planRoute`, but to a square within reach on the way to an apple. */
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
