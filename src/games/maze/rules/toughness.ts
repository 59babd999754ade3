// A guess at the work that is left in a room, for the searches of the solver and the bot.
import { hears, robotsOf } from './queries.ts';
import type { MazeWorld } from './world.ts';

/** A boss calls for help when it is hit or dies. Counting its hp so many times keeps hurting it worth while. */
const BOSS_WEIGHT = 4;

/** The hp of all the robots, with more for those that react to harm. */
export function toughnessOf(world: MazeWorld): number {
  let sum = 0;
  for (const robot of robotsOf(world)) {
    const isBoss = hears(world, robot, 'shot') || hears(world, robot, 'destroyed');
    sum += world.components.Health.hp[robot] * (isBoss ? BOSS_WEIGHT : 1);
  }
  return sum;
}
