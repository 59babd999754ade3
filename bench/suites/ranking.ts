// What a ranking query costs as the leaderboard's database grows.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { formatNumber } from '../../src/kernel/limits.ts';
import { rollBelow } from '../../src/kernel/random.ts';
import type { Recording } from '../../src/kernel/recording.ts';
import { connect, type Connection } from '../../src/server/leaderboard/database.ts';
import { ranking as topScores, rankingOfUsers } from '../../src/server/leaderboard/ranking.ts';
import { addScore } from '../../src/server/leaderboard/scores.ts';
import { addUser } from '../../src/server/leaderboard/users.ts';
import { median, rounded, timed } from '../statistics.ts';
import type { Suite, Table } from '../suite.ts';

const SIZES = [1000, 100_000];
const USERS = 500;
const QUERIES = 500;
const BOARD = { game: 'maze', mode: 'campaign', rulesVersion: 1, levelsHash: '', day: 0 };

/** A database in `folder` with `size` scores on one board, in an order that `seed` scatters. */
async function filled(folder: string, size: number, seed: number): Promise<Connection> {
  const db = await connect(path.join(folder, `${size}.db`));
  const recording = { levels: [], inputs: ['wait '.repeat(100)] } as unknown as Recording;
  db.exec('BEGIN');
  for (let user = 1; user <= USERS; user++) addUser(db, `Player ${user}`);
  addScore(db, 1, { board: BOARD, standing: [rollBelow(5000, seed)], fingerprint: '', recording });
  db.exec(`WITH RECURSIVE copies (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < ${size})
    INSERT INTO scores (board_id, score, first_tiebreak, second_tiebreak, fingerprint, recording)
    SELECT board_id, (score + n * 7919) % 5000, 0, 0, n, recording FROM copies, scores WHERE id = 1;
    INSERT INTO leaderboard SELECT id, 1 + id % ${USERS} FROM scores WHERE id > 1; COMMIT`);
  return db;
}

/** The median milliseconds for the top 20 of each database. They take turns. */
function measure(databases: Connection[], query: typeof topScores): number[] {
  const rounds = Array.from({ length: QUERIES }, () =>
    databases.map((db) => timed(() => query(db, BOARD, 20))),
  );
  return databases.map((_, index) => median(rounds.map((round) => round[index])));
}

/** Takes the times for each size. */
function tableOf(scoresMs: number[], usersMs: number[]): Table {
  return {
    title: 'The top 20 of a ranking',
    columns: [
      'Scores',
      'Median (ms)',
      `Against ${formatNumber(SIZES[0])}`,
      "Each user's best (ms)",
    ],
    rows: scoresMs.map((ms, i) => [
      formatNumber(SIZES[i]),
      ...[ms, ms / scoresMs[0], usersMs[i]].map(rounded),
    ]),
  };
}

export const ranking: Suite = {
  summary: 'a leaderboard query among 100,000 scores, against 1,000',
  async run({ seed }, progress) {
    const folder = mkdtempSync(path.join(tmpdir(), 'voltmaze-'));
    progress('filling the databases');
    const databases = await Promise.all(SIZES.map((size) => filled(folder, size, seed)));
    const medianMs = measure(databases, topScores);
    const bestMs = measure(databases, rankingOfUsers);
    for (const db of databases) db.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    return { figures: { sizes: SIZES, medianMs, bestMs }, tables: [tableOf(medianMs, bestMs)] };
  },
};
