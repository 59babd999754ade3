// Which ranking a run belongs in: its game, mode, rules version and levels, and a daily mode's day.
import { createHash } from 'node:crypto';
import { dailySeed, type Game, type LevelFile } from '../../kernel/game.ts';
import { InputError } from '../../kernel/problems.ts';

export interface Board {
  game: string;
  mode: string;
  rulesVersion: number;
  levelsHash: string;
  /** A daily mode's seed; else 0. */
  day: number;
}

/** Gives the level files of each of a game's modes. */
export type ShippedLevels = (game: Game) => Promise<Record<string, LevelFile[]>>;

/** For JSON.stringify: `value` with its keys sorted. */
function sorted(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The hash of `levels`, whatever the order of their keys. */
export function hashLevels(levels: readonly LevelFile[]): string {
  return createHash('sha256').update(JSON.stringify(levels, sorted)).digest('hex');
}

/** Today's board for the mode `id` of `game`, on the `shipped` levels. Throws an InputError. */
export async function currentBoard(game: Game, id: string, shipped: ShippedLevels): Promise<Board> {
  const mode = game.modes.find((each) => each.id === id);
  if (!mode) {
    const known = game.modes.map((each) => each.id).join(', ');
    throw new InputError(`"${id.slice(0, 40)}" is not a shipped mode of ${game.id}: ${known}`);
  }
  const levelsHash = hashLevels((await shipped(game))[id]);
  const day = mode.daily ? dailySeed(new Date().toISOString()) : 0;
  return { game: game.id, mode: id, rulesVersion: game.rulesVersion, levelsHash, day };
}
