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

/** Takes the values of `boardKey`. */
export const BOARD_ID_QUERY = `SELECT id FROM boards
  WHERE game = ? AND mode = ? AND rules_version = ? AND levels_hash = ? AND day = ?`;

const DAY_MS = 24 * 60 * 60 * 1000;

/** In the order of the table's columns. */
export function boardKey(board: Board): (string | number)[] {
  return [board.game, board.mode, board.rulesVersion, board.levelsHash, board.day];
}

/** The Daily seeds that may still be ranked: today's, then yesterday's, for runs that cross midnight. */
export function openDays(): number[] {
  const now = Date.now();
  return [now, now - DAY_MS].map((time) => dailySeed(new Date(time).toISOString()));
}

/** A replacer for JSON.stringify. */
function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The order of the levels' keys does not change it. */
export function hashLevels(levels: readonly LevelFile[]): string {
  return createHash('sha256').update(JSON.stringify(levels, sortKeys)).digest('hex');
}

/** The board of a mode's present levels and rules, and of today. Throws an InputError. */
export async function currentBoard(game: Game, id: string, shipped: ShippedLevels): Promise<Board> {
  const mode = game.modes.find((each) => each.id === id);
  if (!mode) {
    const known = game.modes.map((each) => each.id).join(', ');
    throw new InputError(`"${id.slice(0, 40)}" is not a shipped mode of ${game.id}: ${known}`);
  }
  const levelsHash = hashLevels((await shipped(game))[id]);
  const day = mode.daily ? openDays()[0] : 0;
  return { game: game.id, mode: id, rulesVersion: game.rulesVersion, levelsHash, day };
}
