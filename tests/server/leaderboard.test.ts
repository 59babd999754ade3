// The leaderboard's parts by themselves: the scheduler, the rate limit and the ranking queries.
import { afterEach, expect, it, vi } from 'vitest';
import { catalogue } from '../../src/games/rules.ts';
import { connect, rows } from '../../src/server/leaderboard/database.ts';
import { cachedLevels } from '../../src/server/leaderboard/level-cache.ts';
import {
  rankAmongUsers,
  ranking,
  RANKING_QUERY,
  rankingOfUsers,
} from '../../src/server/leaderboard/ranking.ts';
import { rateLimit } from '../../src/server/leaderboard/rate-limit.ts';
import {
  createScheduler,
  QueueFullError,
  TIME_LIMITS,
} from '../../src/server/leaderboard/scheduler.ts';
import { addScore } from '../../src/server/leaderboard/scores.ts';
import { addUser } from '../../src/server/leaderboard/users.ts';
import { verifyRecording } from '../../src/server/leaderboard/verify.ts';
import { playOut, starter } from './support.ts';

const shipped = cachedLevels('levels');
const recording = playOut((await starter('duel'))({ seed: 1 }));
const verify = (sent = recording, limits = TIME_LIMITS) =>
  createScheduler(limits)(1, verifyRecording(JSON.stringify(sent), catalogue, shipped));

afterEach(() => void vi.useRealTimers());

it('stops a replay that is out of time', async () => {
  await expect(verify(recording, { ...TIME_LIMITS, maxMs: 0 })).rejects.toThrow(/seconds/);
});

/** Sends tasks that take `ms` of a false clock. Each gives the time from its sending to its end. */
function timedTasks() {
  vi.useFakeTimers({ toFake: ['performance'] });
  const schedule = createScheduler(TIME_LIMITS);
  async function* task(ms, sent = performance.now()) {
    for (let spent = 0; spent < ms; spent++) yield vi.advanceTimersByTime(1);
    return performance.now() - sent;
  }
  return (user, ms) => schedule(user, task(ms));
}

it('shares time between users, however many tasks one of them sends', async () => {
  const send = timedTasks();
  const flood = Promise.all(Array.from({ length: 7 }, () => send(1, 1500)));
  await send(1, 10); // goes after each of the seven has turned long
  expect(await send(2, 20)).toBe(20);
  const long = await send(2, 1000);
  expect(long).toBeGreaterThan(1500);
  expect(long).toBeLessThan(2000);
  await flood;
});

it("refuses a user's tasks while eight long ones wait, but never a crowd of short ones", async () => {
  const send = timedTasks();
  const long = Array.from({ length: 8 }, () => send(1, 300));
  await expect(send(1, 1)).rejects.toThrow(QueueFullError);
  expect(await send(2, 1)).toBe(1);
  await Promise.all(long);
  expect(await Promise.all(Array.from({ length: 60 }, () => send(1, 10)))).toHaveLength(60);
});

it("puts a Daily on its own day's board, for that day and the next", async () => {
  const daily = playOut((await starter('maze'))({ seed: 20261231, mode: 'daily' }), 'give-up');
  const at = (time) => (vi.setSystemTime(time), verify(daily));
  await expect(at('2026-12-30T23:59:59Z')).rejects.toThrow(/Daily/);
  for (const time of ['2026-12-31T00:00:00Z', '2027-01-01T23:59:59Z']) {
    expect((await at(time)).board.day).toBe(20261231);
  }
  await expect(at('2027-01-02T00:00:00Z')).rejects.toThrow(/Daily/);
});

it.each(Object.keys(catalogue))('has a column for each part of a standing in %s', async (id) => {
  const { game, world } = (await starter(id))({ seed: 1 });
  expect(game.standing?.(world, 0).length ?? 0).toBeLessThanOrEqual(3);
});

it('lets a caller in again as its requests turn a minute old', async () => {
  const limit = rateLimit(2);
  const waits = [];
  for (const seconds of [0, 20, 30, 61, 62, 200]) {
    vi.setSystemTime(seconds * 1000);
    waits.push(await limit('caller'));
  }
  expect(waits).toEqual([0, 0, 30, 0, 18, 0]);
});

it("ranks each user's best, however far down one user has pushed the others", async () => {
  const db = await connect(':memory:');
  const run = await verify();
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => addUser(db, name)!.id);
  let sent = 0;
  const add = (user, standing) =>
    addScore(db, user, { ...run, standing, fingerprint: `${sent++}` })!;
  for (let score = 100; score < 300; score++) add(ann, [score]);
  const later = [
    [cy, [5, -2]],
    [bob, [5, -2]],
    [bob, [5, -1]],
    [cy, [5, -1]],
    [cy, [1]],
  ];
  const ranks = later.map(([user, standing]) => rankAmongUsers(db, add(user, standing).id));
  expect(ranks).toEqual([2, 3, 2, 3, 3]);
  const best = [
    { rank: 1, name: 'Ann', score: 299, id: 200 },
    { rank: 2, name: 'Bob', score: 5, id: 203 },
    { rank: 3, name: 'Cy', score: 5, id: 204 },
  ];
  for (const limit of [1, 2, 3, 1000]) {
    expect(rankingOfUsers(db, run.board, limit)).toEqual(best.slice(0, limit));
  }
  expect(rankingOfUsers(db, { ...run.board, day: 1 }, 20)).toEqual([]);
});

it('ranks by score, then tie-breaks, then age, within one board', async () => {
  const db = await connect(':memory:');
  const verified = await verify();
  const { id } = addUser(db, 'Player')!;
  const standings = [
    [5, -9],
    [5, -7],
    [6, -20],
    [5, -7],
    [5, -7, 1],
  ];
  const add = (standing, i, board = verified.board) =>
    addScore(db, id, { ...verified, board, standing, fingerprint: `${i}` })!.rank;
  expect(standings.map((standing, i) => add(standing, i))).toEqual([1, 1, 1, 3, 2]);
  for (const change of [{ rulesVersion: 2 }, { levelsHash: 'other' }, { day: 20260101 }]) {
    expect(add([1], 0, { ...verified.board, ...change })).toBe(1);
  }
  expect(ranking(db, verified.board, 20).map((entry) => entry.id)).toEqual([3, 5, 2, 4, 1]);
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
