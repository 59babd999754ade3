// The line that ends a game's picture in text.
import { formatNumber } from './limits.ts';
import type { World } from './world.ts';

const OUTCOMES = { playing: 'playing', won: 'won. You win', lost: 'lost. You lose' };

/** As "Level 2, turn 40: score 150, lives 3, playing". `unit` is the game's word for a tick. */
export function summaryLine(
  world: World,
  unit: string,
  counts: Record<string, number> = {},
): string {
  const { levelNumber, tick, score, status } = world;
  const figures = Object.entries({ score, ...counts }).map(
    ([name, n]) => `${name} ${formatNumber(n)}`,
  );
  return `Level ${levelNumber}, ${unit} ${formatNumber(tick)}: ${figures.join(', ')}, ${OUTCOMES[status]}`;
}
