// The system that turns each snake as its player asks.
import { directionNamed, opposite, STILL } from '../../../../grid/direction.ts';
import type { System } from '../../../../kernel/game.ts';
import { livingSnakes, segmentsOf } from '../queries.ts';
import type { SnakeWorld } from '../world.ts';

/** A turn straight back is ignored, unless the snake is only a head. */
export function turn(world: SnakeWorld, snake: number, direction: number): void {
  const { dir } = world.components.Snake;
  const intoNeck = direction === opposite(dir[snake]) && segmentsOf(world, snake).length > 0;
  if (direction !== STILL && !intoNeck) dir[snake] = direction;
}

export const steer: System<SnakeWorld> = {
  name: 'steer',
  summary: 'Each snake takes its next turn, unless that is straight back.',
  usedIn: (level) => level.mode !== 'auto',
  run(world) {
    const moves = world.input.split('/');
    for (const snake of livingSnakes(world)) {
      turn(world, snake, directionNamed(moves[world.components.Snake.player[snake] - 1]));
    }
  },
};
