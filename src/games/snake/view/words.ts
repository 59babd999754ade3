// Snake in words: how a game ended, and how things stand for a screen reader.
import { counted, grouped } from '../../../kernel/limits.ts';
import type { Ending } from '../../../ui/game-view.ts';
import { eventsOf, type Cause } from '../rules/events.ts';
import { state } from '../rules/state.ts';
import type { SnakeWorld } from '../rules/world.ts';

const CRASHES: Record<Cause, string> = {
  edge: 'hit the edge',
  wall: 'hit a wall',
  head: 'crashed head on',
  body: 'bit a snake',
};

/** Where the first apple of `world` is from the first head, as in "3 left, 5 up". */
function wayToApple(world: SnakeWorld): string {
  const { snakes, apples } = state(world);
  if (apples.length === 0) return 'none';
  const [dx, dy] = [0, 1].map((axis) => apples[0][axis] - snakes[0].body[0][axis]);
  const across = dx && `${Math.abs(dx)} ${dx > 0 ? 'right' : 'left'}`;
  const down = dy && `${Math.abs(dy)} ${dy > 0 ? 'down' : 'up'}`;
  return [across, down].filter(Boolean).join(', ');
}

/** The scores in `world` and, for one player, the way to the apple. */
export function standing(world: SnakeWorld): string {
  const { snakes } = state(world);
  if (snakes.length > 1)
    return snakes.map(({ score }, i) => `Player ${i + 1}: ${score}`).join('. ');
  return `Score ${world.score}. Heading ${snakes[0].dir}. Apple ${wayToApple(world)}`;
}

/** How each snake that died in the last tick of `world` did so; if none did, the board is full. */
function causes(world: SnakeWorld): string[] {
  const deaths = eventsOf(world).filter((event) => event.type === 'death');
  if (deaths.length === 0) return ['The board is full'];
  return deaths.map(({ player, cause }) => {
    if (world.level.mode === 'dual') return `Player ${player} ${CRASHES[cause]}`;
    return `The snake ${cause === 'body' ? 'bit itself' : CRASHES[cause]}`;
  });
}

/** The ending of the dual game `world`. */
function dualEnding(world: SnakeWorld): Ending {
  const { snakes, winner } = state(world);
  const scores = `Score ${snakes.map(({ score }) => grouped(score)).join(' to ')}`;
  const lines = [...causes(world), scores];
  if (!winner) return { title: 'Draw', tone: 'lose', lines };
  return { title: `Player ${winner} wins`, tone: 'win', lines };
}

/** The ending of `world`, whose score may be a `newBest`. */
export function endingOf(world: SnakeWorld, newBest: boolean): Ending {
  if (world.level.mode === 'dual') return dualEnding(world);
  const length = `${grouped(world.segments[0].length + 1)} long after ${counted(world.tick, 'step')}`;
  const score = `Score ${grouped(world.score)}${newBest ? ': a new best!' : ''}`;
  const lines = [...causes(world), length, score];
  if (world.status === 'lost') return { title: 'Game over', tone: 'lose', lines };
  const title = world.level.mode === 'auto' ? 'Perfect game' : 'You win';
  return { title, tone: 'victory', lines, besideBoard: true };
}
