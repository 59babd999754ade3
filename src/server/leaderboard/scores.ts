// The `boards`, `scores` and `leaderboard` tables.
import type { Recording } from '../../kernel/recording.ts';
import type { Board } from './boards.ts';
import { rows, type Connection } from './database.ts';
import type { Verdict } from './judge.ts';

export interface Placing {
  rank: number;
  score: number;
  id: number;
}

export interface Entry extends Placing {
  name: string;
}

const ADD_SCORE = `INSERT INTO scores
  (board_id, score, first_tiebreak, second_tiebreak, fingerprint, recording)
  VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id`;

const THE_BOARD = `SELECT id FROM boards
  WHERE game = ? AND mode = ? AND rules_version = ? AND levels_hash = ? AND day = ?`;

/** Walks one index from its start and stops at the limit, however many scores there are. */
export const RANKING_QUERY = `SELECT users.name, scores.score, scores.id FROM scores
  CROSS JOIN leaderboard ON leaderboard.score_id = scores.id
  CROSS JOIN users ON users.id = leaderboard.user_id
  WHERE board_id = (${THE_BOARD})
  ORDER BY score DESC, first_tiebreak DESC, second_tiebreak DESC, scores.id LIMIT ?`;

/** The values of `board`, in the order of its columns. */
function keyOf({ game, mode, rulesVersion, levelsHash, day }: Board): (string | number)[] {
  return [game, mode, rulesVersion, levelsHash, day];
}

/** The id in `db` of the board of `verdict`, which is added if it is new. */
function boardIdFor(db: Connection, { board, recording }: Verdict): number {
  const sql = `INSERT INTO boards (game, mode, rules_version, levels_hash, day, levels)
    VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`;
  rows(db, sql, ...keyOf(board), JSON.stringify(recording.levels));
  return rows<{ id: number }>(db, THE_BOARD, ...keyOf(board))[0].id;
}

/** The rank of the newest score with `standing` on the board `boardId` of `db`: behind its equals. */
function rankOfNewest(db: Connection, boardId: number, standing: number[]): number {
  const sql = `SELECT count(*) AS rank FROM scores
    WHERE board_id = ? AND (score, first_tiebreak, second_tiebreak) >= (?, ?, ?)`;
  return rows<{ rank: number }>(db, sql, boardId, ...standing)[0].rank;
}

/** Enters the run of `verdict` in `db` for `userId`. Returns nothing if it is there already. */
export function addScore(db: Connection, userId: number, verdict: Verdict): Placing | undefined {
  const boardId = boardIdFor(db, verdict);
  const standing = [0, 1, 2].map((place) => verdict.standing[place] ?? 0);
  const recording = JSON.stringify({ ...verdict.recording, levels: [] });
  const values = [boardId, ...standing, verdict.fingerprint, recording];
  const [added] = rows<{ id: number }>(db, ADD_SCORE, ...values);
  if (!added) return undefined;
  rows(db, 'INSERT INTO leaderboard (score_id, user_id) VALUES (?, ?)', added.id, userId);
  return { score: standing[0], rank: rankOfNewest(db, boardId, standing), id: added.id };
}

/** The best `limit` entries of `board` in `db`. Of two equals the earlier comes first. */
export function ranking(db: Connection, board: Board, limit: number): Entry[] {
  const best = rows<Omit<Entry, 'rank'>>(db, RANKING_QUERY, ...keyOf(board), limit);
  return best.map(({ name, score, id }, index) => ({ rank: index + 1, name, score, id }));
}

/** The recording of the score `id` in `db`, if there is one. */
export function recordingOf(db: Connection, id: number): Recording | undefined {
  const sql = `SELECT recording, levels FROM scores JOIN boards ON boards.id = board_id
    WHERE scores.id = ?`;
  const [row] = rows<{ recording: string; levels: string }>(db, sql, id);
  return row && ({ ...JSON.parse(row.recording), levels: JSON.parse(row.levels) } as Recording);
}
