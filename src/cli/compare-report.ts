// What `voltmaze compare` says of each bot: as an object, and as a row of its table.
import { formatNumber } from '../kernel/limits.ts';
import { compareOutcomes } from './outcome.ts';
import { estimateDifference, estimateMean, estimateShare, type Estimate } from './statistics.ts';
import type { TimedGame } from './timed-game.ts';

/** A game without its moves, which only a bot's worst game keeps. */
export type GameSummary = Omit<TimedGame, 'log'>;

/** What `--json` prints. A failed game counts as not won, with the score that it had reached. */
export interface BotReport {
  bot: string;
  games: number;
  failed: number;
  /** Stopped by `--max-ticks`. */
  unfinished: number;
  /** A share, from 0 to 1. */
  won: Estimate;
  score: Estimate;
  /** From the first bot, seed by seed. The first has none. */
  difference: { won: Estimate; score: Estimate } | null;
  msPerMove: number | null;
  worstSeed: number;
  failures: { seed: number; level: number; tick: number; message: string }[];
}

const HEADINGS = ['Bot', 'Won', 'Mean score', 'Won vs first', 'Score vs first', 'ms a move'];
const KEY =
  'Ranges and ± are 95% intervals. A difference marked * is too large to be luck at that level.';

/** For sorting, worst first. A failed game is worse than any other. */
export function compareGames(a: GameSummary, b: GameSummary): number {
  return Number(!a.failure) - Number(!b.failure) || compareOutcomes(a.outcome, b.outcome);
}

/** 1 for each game won, else 0. */
function winsOf(games: readonly GameSummary[]): number[] {
  return games.map(({ outcome, failure }) => Number(outcome.status === 'won' && !failure));
}

/** In the order of the seeds. */
function scoresOf(games: readonly GameSummary[]): number[] {
  return games.map(({ outcome }) => outcome.score);
}

/** Each failed game's moment, and its message. */
function failuresOf(games: readonly GameSummary[]): BotReport['failures'] {
  return games.flatMap(({ outcome: { seed, level, tick }, failure: message }) =>
    message ? [{ seed, level, tick, message }] : [],
  );
}

/** The mean over all the moves of all the games, or null if none was made. */
function msPerMove(games: readonly GameSummary[]): number | null {
  const moves = games.reduce((sum, game) => sum + game.moves, 0);
  return moves > 0 ? games.reduce((sum, { ms }) => sum + ms, 0) / moves : null;
}

/** `first` has the first bot's games on the same seeds, unless this is the first bot. */
// oxlint-disable-next-line max-lines-per-function -- one object, a line for each field
export function reportOn(bot: string, games: GameSummary[], first?: GameSummary[]): BotReport {
  const failures = failuresOf(games);
  const difference = first && {
    won: estimateDifference(winsOf(games), winsOf(first)),
    score: estimateDifference(scoresOf(games), scoresOf(first)),
  };
  return {
    bot,
    games: games.length,
    failed: failures.length,
    unfinished: games.filter(({ outcome, failure }) => outcome.status === 'playing' && !failure)
      .length,
    won: estimateShare(winsOf(games)),
    score: estimateMean(scoresOf(games)),
    difference: difference ?? null,
    msPerMove: msPerMove(games),
    worstSeed: games.toSorted(compareGames)[0].outcome.seed,
    failures,
  };
}

/** Whole from 100 up, and otherwise to three figures. */
function rounded(value: number): string {
  return formatNumber(Math.abs(value) < 100 ? Number(value.toPrecision(3)) : Math.round(value));
}

/** As "62% (52–71)". */
function shareText({ mean, low, high }: Estimate): string {
  const [share, from, to] = [mean, low!, high!].map((each) => Math.round(100 * each));
  return `${share}% (${from}–${to})`;
}

/** As "1,410 ± 120". A scale of 100 gives a percentage. */
function meanText({ mean, high }: Estimate, scale = 1): string {
  const value = rounded(scale * mean) + (scale === 1 ? '' : '%');
  return high === null ? value : `${value} ± ${rounded(scale * (high - mean))}`;
}

/** As "+1,162 ± 130 *", with the star if the interval leaves zero out. */
function differenceText(estimate: Estimate | undefined, scale?: number): string {
  if (!estimate) return '';
  const { mean, low, high } = estimate;
  const isClear = (low ?? 0) > 0 || (high ?? 0) < 0;
  return `${mean > 0 ? '+' : ''}${meanText(estimate, scale)}${isClear ? ' *' : ''}`;
}

/** The cells under `HEADINGS`. */
function figuresOf({ bot, won, score, difference, msPerMove: ms }: BotReport): string[] {
  const gains = [differenceText(difference?.won, 100), differenceText(difference?.score)];
  return [bot, shareText(won), meanText(score), ...gains, ms === null ? '' : rounded(ms)];
}

/** The headings and a row for each bot, and the lines that go under them. */
export function comparisonTable(reports: readonly BotReport[]): {
  rows: string[][];
  notes: string[];
} {
  const rows = reports.map((report) => [
    ...figuresOf(report),
    formatNumber(report.failed),
    String(report.worstSeed),
  ]);
  const stopped = reports
    .filter(({ unfinished }) => unfinished > 0)
    .map(({ bot, unfinished }) => `${bot}: ${formatNumber(unfinished)} unfinished at --max-ticks.`);
  return { rows: [[...HEADINGS, 'Failed', 'Worst seed'], ...rows], notes: [KEY, ...stopped] };
}
