// Which ranking a run belongs in: its game, mode, rules version and levels, and a daily mode's day.
import { createHash } from 'node:crypto';
import { sortedJson } from '../../formats/json-values.ts';
import { openDays } from '../../formats/leaderboard.ts';
import { rankedAs } from '../../formats/redrawn-levels.ts';
import type { Game, LevelFile } from '../../kernel/game.ts';
import { InputError } from '../../kernel/problems.ts';
import { rows, type Connection } from './database.ts';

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

/** In the order of the table's columns. */
export function boardKey(board: Board): (string | number)[] {
  return [board.game, board.mode, board.rulesVersion, board.levelsHash, board.day];
}

/** The order of the levels' keys does not change it. */
export function hashLevels(levels: readonly LevelFile[]): string {
  return createHash('sha256').update(sortedJson(levels)).digest('hex');
}

/** The board of a mode's present levels and rules, and of today. Throws an InputError. */
export async function currentBoard(game: Game, id: string, shipped: ShippedLevels): Promise<Board> {
  const mode = game.modes.find((each) => each.id === id);
  if (!mode) {
    const known = game.modes.map((each) => each.id).join(', ');
    throw new InputError(`"${id.slice(0, 40)}" is not a shipped mode of ${game.id}: ${known}`);
  }
  const { rulesVersion, levels } = rankedAs(game, (await shipped(game))[id]);
  const day = mode.daily ? openDays()[0] : 0;
  return { game: game.id, mode: id, rulesVersion, levelsHash: hashLevels(levels), day };
}

/** A Daily's board on a given day. If that was played only on earlier rules or levels, it is the last of those. */
export function boardOnDay(db: Connection, current: Board, day: number): Board {
  const board = { ...current, day };
  if (rows(db, BOARD_ID_QUERY, ...boardKey(board)).length > 0) return board;
  const sql = `SELECT rules_version AS rulesVersion, levels_hash AS levelsHash FROM boards
    WHERE game = ? AND mode = ? AND day = ? ORDER BY id DESC LIMIT 1`;
  return { ...board, ...rows<Partial<Board>>(db, sql, board.game, board.mode, day)[0] };
}
