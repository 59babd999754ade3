// The system that steers the snake in auto play.
import type { System } from '../../../../kernel/game.ts';
import { followRoute, planRoute } from '../bot/route.ts';
import { see } from '../bot/sight.ts';
import { livingSnakes, squareOf } from '../queries.ts';
import type { SnakeWorld } from '../world.ts';
import { turn } from './steer.ts';

/** The route must start at the head, and have a step left. */
function isOnRoute(world: SnakeWorld, snake: number): boolean {
  const { route } = world.vars;
  return route.length > 1 && route.at(-1) === squareOf(world, snake);
}

export const autopilot: System<SnakeWorld> = {
  name: 'autopilot',
  summary: 'The snake plans a safe route to the apple, and takes its next step.',
  usedIn: (level) => level.mode === 'auto',
  run(world) {
    for (const snake of livingSnakes(world)) {
      if (!isOnRoute(world, snake)) world.vars.route = planRoute(see(world), 0);
      turn(world, snake, followRoute(world.vars.route, world.walls));
    }
  },
};
