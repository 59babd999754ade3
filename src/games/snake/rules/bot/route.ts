// Choosing a snake's route, and following it.
import { STILL } from '../../../../grid/direction.ts';
import { pointOf, stepBetween, type Size } from '../../../../grid/square.ts';
import { fallbackRoute } from './fallback.ts';
import { searchLanes } from './search.ts';
import type { Sight } from './sight.ts';
import { trailOf } from './trail.ts';

/** Its squares run from the last back to the head's. It keeps to the lanes where it can. */
export function planRoute(sight: Sight, index: number): number[] {
  const trail = sight.apples.length > 0 ? trailOf(sight) : undefined;
  const steps = trail ? searchLanes(trail, sight.apples) : fallbackRoute(sight, index);
  return [sight.bodies[index][0], ...steps].reverse();
}

/** Takes a step off the route, and returns its direction; STILL if none is left. */
export function followRoute(route: number[], size: Size): number {
  if (route.length < 2) return STILL;
  const from = pointOf(size, route.pop()!);
  return stepBetween(from, pointOf(size, route.at(-1)!));
}
