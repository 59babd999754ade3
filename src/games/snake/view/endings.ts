// The words that end a game of Snake.
import { formatCount, formatNumber } from '../../../kernel/limits.ts';
import type { Ending } from '../../../ui/game-view.ts';
import { scoreLine } from '../../../ui/wording.ts';
import { eventsOf, type DeathCause } from '../rules/events.ts';
import { state } from '../rules/state.ts';
import type { SnakeWorld } from '../rules/world.ts';

const CRASHES: Record<DeathCause, string> = {
  edge: 'hit the edge',
  wall: 'hit a wall',
  head: 'crashed head on',
  body: 'bit a snake',
};

/** A line for each snake that died in the last tick; if none did, the board is full. */
function causes(world: SnakeWorld): string[] {
  const deaths = eventsOf(world).filter((event) => event.type === 'death');
  if (deaths.length === 0) return ['The board is full'];
  return deaths.map(({ player, cause }) => {
    if (world.level.mode === 'dual') return `Player ${player} ${CRASHES[cause]}`;
    return `The snake ${cause === 'body' ? 'bit itself' : CRASHES[cause]}`;
  });
}

/** A draw has the tone of a loss. */
function dualEnding(world: SnakeWorld): Ending {
  const { snakes, winner } = state(world);
  const scores = `Score ${snakes.map(({ score }) => formatNumber(score)).join(' to ')}`;
  const lines = [...causes(world), scores];
  if (!winner) return { title: 'Draw', tone: 'lose', lines };
  return { title: `Player ${winner} wins`, tone: 'win', lines };
}

/** A full board stays in view, with the words beneath it. */
export function endingOf(world: SnakeWorld, newBest: boolean): Ending {
  if (world.level.mode === 'dual') return dualEnding(world);
  const length = `${formatNumber(world.segments[0].length + 1)} long after ${formatCount(world.tick, 'step')}`;
  const score = scoreLine(world.score) + (newBest ? ': a new best!' : '');
  const lines = [...causes(world), length, score];
  if (world.status === 'lost') return { title: 'Game over', tone: 'lose', lines };
  const title = world.level.mode === 'auto' ? 'Perfect game' : 'You win';
  return { title, tone: 'victory', lines, besideBoard: true };
}
