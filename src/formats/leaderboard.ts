// What the page and the server must agree on for a ranking: its entries, and the days of the Daily.
import { dailySeed, type Game } from '../kernel/game.ts';

/** A line of the server's ranking. */
export interface RankingEntry {
  rank: number;
  name: string;
  score: number;
  id: number;
}

/** The server's answer to a score that it has taken. */
export interface Placement extends Omit<RankingEntry, 'name'> {
  /** The id of a better score of the same user, if the `rank` is that one's. */
  bestId?: number;
}

const DAY_MS = 24 * 60 * 60 * 1000;

/** False for a mode that the game does not ship, such as `custom`. */
export function isDaily(game: Game, mode: string): boolean {
  return game.modes.some(({ id, daily }) => daily && id === mode);
}

/** The Daily seeds that may still rank, by UTC: today's, then yesterday's, for runs that cross midnight. */
export function openDays(): number[] {
  // oxlint-disable-next-line no-restricted-globals -- the date picks a seed, and no rule reads it
  return [0, DAY_MS].map((ago) => dailySeed(new Date(Date.now() - ago).toISOString()));
}
