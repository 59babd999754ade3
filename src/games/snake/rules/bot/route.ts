// Choosing a snake's route, and following it.
import { STILL } from '../../../../grid/direction.ts';
import { pointOf, stepBetween, type Size } from '../../../../grid/square.ts';
import { fallbackRoute } from './fallback.ts';
import { searchLanes } from './search.ts';
import type { Sight } from './sight.ts';
import { trailOf } from './trail.ts';

/** A route for snake `index` in `sight`: its squares, from the last back to the head's. */
export function planRoute(sight: Sight, index: number): number[] {
  const trail = sight.apples.length > 0 ? trailOf(sight) : undefined;
  const steps = trail ? searchLanes(trail, sight.apples) : fallbackRoute(sight, index);
  return [sight.bodies[index][0], ...steps].reverse();
}

/** Takes a step off `route`, on a board of `size`. Returns its direction; STILL if none is left. */
export function followRoute(route: number[], size: Size): number {
  if (route.length < 2) return STILL;
  const from = pointOf(size, route.pop()!);
  return stepBetween(from, pointOf(size, route.at(-1)!));
}
