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

/** The time in milliseconds. */
function now(): number {
  // oxlint-disable-next-line no-restricted-globals -- the date picks a seed, and no rule reads it
  return Date.now();
}

/** The Daily's seed of so many days ago, by UTC. */
export function seedDaysAgo(days: number): number {
  // oxlint-disable-next-line no-restricted-globals -- the date picks a seed, and no rule reads it
  return dailySeed(new Date(now() - days * DAY_MS).toISOString());
}

/** The Daily seeds that may still rank: today's, then yesterday's, for runs that cross midnight. */
export function openDays(): number[] {
  return [0, 1].map(seedDaysAgo);
}

/** Until the next Daily opens, rounded up. */
export function minutesToNextDay(): number {
  return Math.ceil((DAY_MS - (now() % DAY_MS)) / 60_000);
}
