// Reading a board's ranking: of all its scores, or of each user's best.
import type { RankingEntry } from '../../formats/leaderboard.ts';
import { BOARD_ID_QUERY, boardKey, type Board } from './boards.ts';
import { rows, type Connection } from './database.ts';

/** Walks one index from its start and stops at the limit, however many scores there are. */
export const RANKING_QUERY = `SELECT users.name, scores.score, scores.id FROM scores
  CROSS JOIN leaderboard ON leaderboard.score_id = scores.id
  CROSS JOIN users ON users.id = leaderboard.user_id
  WHERE board_id = (${BOARD_ID_QUERY})
  ORDER BY score DESC, first_tiebreak DESC, second_tiebreak DESC, scores.id LIMIT ?`;

/** Of the first scores in a ranking, each user's best. In SQLite, `min` picks its row's columns too. */
const USERS_QUERY = `SELECT name, score, id, min(place) AS first, sum(count(*)) OVER () AS scanned
  FROM (SELECT *, row_number() OVER () AS place FROM (${RANKING_QUERY}))
  GROUP BY name ORDER BY first`;

type Row = Omit<RankingEntry, 'rank'>;

/** Numbers rows from 1, and drops any other columns. */
function numbered(found: readonly Row[]): RankingEntry[] {
  return found.map(({ name, score, id }, index) => ({ rank: index + 1, name, score, id }));
}

/** Best first. Of two equal scores the earlier comes first. */
export function ranking(db: Connection, board: Board, limit: number): RankingEntry[] {
  return numbered(rows<Row>(db, RANKING_QUERY, ...boardKey(board), limit));
}

/** Each user's best score only. It reads further down the board only while it has too few users. */
export function rankingOfUsers(db: Connection, board: Board, limit: number): RankingEntry[] {
  for (let depth = 4 * limit; ; depth *= 8) {
    const best = rows<Row & { scanned: number }>(db, USERS_QUERY, ...boardKey(board), depth);
    const reachedEnd = (best[0]?.scanned ?? 0) < depth;
    if (reachedEnd || best.length >= limit) return numbered(best.slice(0, limit));
  }
}

const AT_OR_ABOVE = `scores.board_id = own.board_id
  AND (scores.score, scores.first_tiebreak, scores.second_tiebreak)
    >= (own.score, own.first_tiebreak, own.second_tiebreak)`;

/** The rank of the newest score, which stands behind its equals. */
export function rankAmongScores(db: Connection, scoreId: number): number {
  const sql = `SELECT count(*) AS rank FROM scores AS own
    CROSS JOIN scores ON ${AT_OR_ABOVE} WHERE own.id = ?`;
  return rows<{ rank: number }>(db, sql, scoreId)[0].rank;
}

/** The best score of the same user on the same board as a score. Of two equals it is the earlier. */
export function bestOfSameUser(db: Connection, scoreId: number): number {
  const sql = `SELECT scores.id FROM scores AS own
    CROSS JOIN leaderboard AS owner ON owner.score_id = own.id
    CROSS JOIN scores ON ${AT_OR_ABOVE}
    CROSS JOIN leaderboard ON leaderboard.score_id = scores.id
    WHERE own.id = ? AND leaderboard.user_id = owner.user_id
    ORDER BY scores.score DESC, scores.first_tiebreak DESC, scores.second_tiebreak DESC, scores.id LIMIT 1`;
  return rows<{ id: number }>(db, sql, scoreId)[0].id;
}

/** The rank that a user's best score gives them, where each user counts once. A later equal stands behind it. */
export function rankAmongUsers(db: Connection, bestId: number): number {
  const sql = `SELECT count(DISTINCT user_id) AS rank FROM scores AS own
    CROSS JOIN scores ON ${AT_OR_ABOVE}
    CROSS JOIN leaderboard ON score_id = scores.id
    WHERE own.id = ? AND (scores.score, scores.first_tiebreak, scores.second_tiebreak, own.id)
      >= (own.score, own.first_tiebreak, own.second_tiebreak, scores.id)`;
  return rows<{ rank: number }>(db, sql, bestId)[0].rank;
}
