// The leaderboard's parts by themselves: the judge, the rate limit and the ranking query.
import { expect, it } from 'vitest';
import { catalogue } from '../../src/games/rules.ts';
import { connect, rows } from '../../src/server/leaderboard/database.ts';
import { BUDGET, judge } from '../../src/server/leaderboard/judge.ts';
import { rateLimit } from '../../src/server/leaderboard/rate-limit.ts';
import { recentLevels } from '../../src/server/leaderboard/recent-levels.ts';
import { addScore, ranking, RANKING_QUERY } from '../../src/server/leaderboard/scores.ts';
import { addUser } from '../../src/server/leaderboard/users.ts';
import { playOut, starter } from './support.ts';

const court = { catalogue, shipped: recentLevels('levels'), budget: BUDGET };
const recording = playOut((await starter('duel'))({ seed: 1 }));

it('stops a replay that is out of time', async () => {
  const budget = { ...BUDGET, seconds: 0 };
  await expect(judge(recording, { ...court, budget })).rejects.toThrow(/seconds/);
});

it.each(Object.keys(catalogue))('has a column for each part of a standing in %s', async (id) => {
  const { game, world } = (await starter(id))({ seed: 1 });
  expect(game.standing?.(world, 0).length ?? 0).toBeLessThanOrEqual(3);
});

it('lets a caller in again as its requests turn a minute old', () => {
  let now = 0;
  const limit = rateLimit(2, () => now);
  const at = (seconds) => ((now = seconds * 1000), limit('caller'));
  expect([0, 20, 30, 61, 62, 200].map(at)).toEqual([0, 0, 30, 0, 18, 0]);
});

it('ranks by score, then tie-breaks, then age, within one board', async () => {
  const db = await connect(':memory:');
  const verdict = await judge(recording, court);
  const { id } = addUser(db, 'Player')!;
  const standings = [
    [5, -9],
    [5, -7],
    [6, -20],
    [5, -7],
    [5, -7, 1],
  ];
  const add = (standing, i, board = verdict.board) =>
    addScore(db, id, { ...verdict, board, standing, fingerprint: `${i}` })!.rank;
  expect(standings.map((standing, i) => add(standing, i))).toEqual([1, 1, 1, 3, 2]);
  for (const change of [{ rulesVersion: 2 }, { levelsHash: 'other' }, { day: 20260101 }]) {
    expect(add([1], 0, { ...verdict.board, ...change })).toBe(1);
  }
  expect(ranking(db, verdict.board, 20).map((entry) => entry.id)).toEqual([3, 5, 2, 4, 1]);
});

it('reads a ranking from an index, with no scan and no sort', async () => {
  const db = await connect(':memory:');
  const plan = rows<{ detail: string }>(
    db,
    `EXPLAIN QUERY PLAN ${RANKING_QUERY}`,
    '',
    '',
    1,
    '',
    0,
    20,
  );
  const steps = plan.map(({ detail }) => detail).join('\n');
  expect(steps).toContain('COVERING INDEX scores_best_first');
  expect(steps).not.toMatch(/SCAN|TEMP B-TREE/);
});
