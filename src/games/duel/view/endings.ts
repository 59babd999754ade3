// The words that end a fight.
import { formatCount, formatNumber } from '../../../kernel/limits.ts';
import { isOver } from '../../../kernel/run.ts';
import type { Ending, Play } from '../../../ui/game-view.ts';
import { bossName } from '../rules/schema.ts';
import { nextRank, rankFor } from '../rules/ranks.ts';
import type { DuelWorld } from '../rules/world.ts';
import { captionFor } from './announcements.ts';
import { allCleared, firstWins } from './progress.ts';
import { roundOf } from './round.ts';

/** The rank and the way to the next. It is called new only if the count rose to it just now. */
export function rankLine(cleared: bigint, rose = true): string {
  const rank = rankFor(cleared);
  const next = nextRank(cleared);
  if (rose && cleared > 0n && cleared === rank.from) return `New rank: ${rank.name}!`;
  const way = next ? ` ${formatNumber(next.from - cleared)} more for ${next.name}.` : '';
  return `Rank: ${rank.name}.${way}`;
}

/** Only the player's own fights against the shipped bosses do. */
export function countsForRank({ driver, run }: Play<DuelWorld>): boolean {
  return driver === 'player' && run.game.modes.some(({ id }) => id === run.plan.mode);
}

/** Adds the rank, if the fight counts for it. */
function win(play: Play<DuelWorld>): Ending {
  const { level, tick } = play.run.world;
  const lines = [`${bossName(level)} is beaten in ${formatCount(tick, 'round')}.`];
  if (countsForRank(play)) lines.push(rankLine(allCleared(), firstWins.has(play.run.world)));
  return { title: 'You win!', tone: isOver(play.run) ? 'victory' : 'win', lines };
}

/** Offers a new run against the same boss. */
function loss(play: Play<DuelWorld>): Ending {
  const { level, levelNumber, score } = play.run.world;
  const request = { mode: play.run.plan.mode, level: levelNumber };
  const again = { label: 'Fight again', hint: `Level ${formatNumber(levelNumber)}` };
  return {
    title: 'You lose',
    tone: 'lose',
    lines: [`${bossName(level)} wins. This run cleared ${formatCount(score, 'level')}.`],
    again: countsForRank(play) ? { ...again, action: () => play.shell.start(request) } : undefined,
  };
}

/** It takes the place of the panel, so it opens with the last caption. */
export function endingOf(play: Play<DuelWorld>): Ending {
  const { world } = play.run;
  const words = world.status === 'won' ? win(play) : loss(play);
  const { headline, detail } = captionFor(roundOf(world).events, bossName(world.level));
  return { ...words, lines: [`${headline} ${detail}`, ...words.lines], besideBoard: true };
}
