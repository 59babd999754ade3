// Adding, reading and removing scores.
import { isDeepStrictEqual } from 'node:util';
import type { Placement } from '../../formats/leaderboard.ts';
import type { Recording } from '../../kernel/recording.ts';
import { BOARD_ID_QUERY, boardKey } from './boards.ts';
import { rows, type Connection } from './database.ts';
import { bestOfSameUser, rankAmongScores, rankAmongUsers } from './ranking.ts';
import type { VerifiedRun } from './verify.ts';

/** A score as its host sees it. */
export interface ScoreRow {
  id: number;
  name: string;
  game: string;
  mode: string;
  /** A daily mode's seed; else 0. */
  day: number;
  score: number;
  /** UTC, as 2026-01-31 23:59:59. */
  sent: string;
}

/** Left to itself, SQLite would use the id of a removed last score again, and old links would lie. */
const NEXT_ID = `SELECT 1 + max(
  (SELECT coalesce(max(id), 0) FROM scores), (SELECT coalesce(max(id), 0) FROM removed_scores))`;

const ADD_SCORE = `INSERT INTO scores
  (id, board_id, score, first_tiebreak, second_tiebreak, fingerprint, recording)
  VALUES ((${NEXT_ID}), ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id`;

/** Adds the run's board if it is new. */
function boardIdFor(db: Connection, { board, recording }: VerifiedRun): number {
  const sql = `INSERT INTO boards (game, mode, rules_version, levels_hash, day, levels)
    VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`;
  rows(db, sql, ...boardKey(board), JSON.stringify(recording.levels));
  return rows<{ id: number }>(db, BOARD_ID_QUERY, ...boardKey(board))[0].id;
}

/** The run's recording as JSON. Its levels are left out if they are the ones that its board keeps. */
function storedRecording(db: Connection, boardId: number, { recording }: VerifiedRun): string {
  const [board] = rows<{ levels: string }>(db, 'SELECT levels FROM boards WHERE id = ?', boardId);
  const same = isDeepStrictEqual(JSON.parse(board.levels), recording.levels);
  return JSON.stringify(same ? { ...recording, levels: [] } : recording);
}

/** Returns nothing if the same run is there already, from any user. */
export function addScore(db: Connection, userId: number, run: VerifiedRun): Placement | undefined {
  const standing = [0, 1, 2].map((place) => run.standing[place] ?? 0);
  const boardId = boardIdFor(db, run);
  const values = [boardId, ...standing, run.fingerprint, storedRecording(db, boardId, run)];
  const [added] = rows<{ id: number }>(db, ADD_SCORE, ...values);
  if (!added) return undefined;
  rows(db, 'INSERT INTO leaderboard (score_id, user_id) VALUES (?, ?)', added.id, userId);
  return { score: standing[0], rank: rankAmongScores(db, added.id), id: added.id };
}

/** Gives a new score the rank that its user now has among users, and says if an earlier score of theirs earns that. */
export function amongUsers(db: Connection, added: Placement): Placement {
  const bestId = bestOfSameUser(db, added.id);
  return { ...added, rank: rankAmongUsers(db, bestId), ...(bestId !== added.id && { bestId }) };
}

/** The id of the user who has sent this same run, if one has. */
export function senderOf(db: Connection, { board, fingerprint }: VerifiedRun): number | undefined {
  const sql = `SELECT user_id AS id FROM scores JOIN leaderboard ON score_id = scores.id
    WHERE board_id = (${BOARD_ID_QUERY}) AND fingerprint = ?`;
  return rows<{ id: number }>(db, sql, ...boardKey(board), fingerprint)[0]?.id;
}

/** Puts the board's levels back into the stored recording. Nothing if there is no such score. */
export function recordingOf(db: Connection, id: number): Recording | undefined {
  const sql = `SELECT recording, levels FROM scores JOIN boards ON boards.id = board_id
    WHERE scores.id = ?`;
  const [row] = rows<{ recording: string; levels: string }>(db, sql, id);
  if (!row) return undefined;
  const stored = JSON.parse(row.recording) as Recording;
  return stored.levels.length > 0 ? stored : { ...stored, levels: JSON.parse(row.levels) };
}

/** Every score, or one user's: board by board, and best first on each. */
export function listScores(db: Connection, userId?: number): ScoreRow[] {
  const sql = `SELECT scores.id, name, game, mode, day, score, scores.created_at AS sent FROM scores
    JOIN boards ON boards.id = board_id
    JOIN leaderboard ON score_id = scores.id
    JOIN users ON users.id = user_id
    WHERE ?1 IN (0, user_id)
    ORDER BY game, mode, day, board_id,
      score DESC, first_tiebreak DESC, second_tiebreak DESC, scores.id`;
  return rows<ScoreRow>(db, sql, userId ?? 0);
}

/** Returns how many of the ids were scores. Their recordings go with them. */
export function removeScores(db: Connection, ids: readonly number[]): number {
  const matching = 'FROM scores WHERE id IN (SELECT value FROM json_each(?))';
  const list = JSON.stringify(ids);
  rows(db, `INSERT OR IGNORE INTO removed_scores SELECT id ${matching}`, list);
  return rows(db, `DELETE ${matching} RETURNING id`, list).length;
}
