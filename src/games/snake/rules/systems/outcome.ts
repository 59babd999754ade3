// The system that ends the game on a death or a full board.
import type { System } from '../../../../kernel/game.ts';
import { finish } from '../../../../kernel/world.ts';
import { livingSnakes } from '../queries.ts';
import type { SnakeWorld } from '../world.ts';

/** Squares that walls cut off do not count. */
function isFull({ segments, openCount }: SnakeWorld): boolean {
  return segments.reduce((sum, { length }) => sum + length + 1, 0) >= openCount;
}

/** The player who is left alone or leads on points; 0 for neither. */
function winnerAmong(world: SnakeWorld, living: number[]): number {
  const { player, score } = world.components.Snake;
  const best = Math.max(...living.map((snake) => score[snake]));
  const leaders = living.filter((snake) => score[snake] === best);
  return leaders.length === 1 ? player[leaders[0]] : 0;
}

export const outcome: System<SnakeWorld> = {
  name: 'outcome',
  summary: 'A death or a full board ends the game.',
  run(world) {
    const living = livingSnakes(world);
    if (living.length === world.segments.length && !isFull(world)) return;
    const winner = winnerAmong(world, living);
    if (world.level.mode === 'dual') world.vars.winner = winner;
    finish(world, winner > 0 ? 'won' : 'lost');
  },
};
