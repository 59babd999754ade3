// Every route and status of the leaderboard, against the built server and a real database.
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { perform, switchOff } from '../../src/kernel/actions.ts';
import { botFor } from '../../src/kernel/autoplay.ts';
import { dailySeed } from '../../src/kernel/game.ts';
import { record } from '../../src/kernel/recording.ts';
import { startRun } from '../../src/kernel/run.ts';
import { newFolder, playOut, serve, starter, type Server } from './support.ts';

const [duel, maze] = await Promise.all([starter('duel'), starter('maze')]);
const data = newFolder();
let server: Server;
let token: string;

beforeAll(async () => {
  server = await serve(data);
  token = await server.join('Player One');
});

afterAll(async () => {
  await server.kill();
  rmSync(data, { recursive: true });
});

const submit = (recording, bearer = token) => server.call('scores', recording, bearer);
const refusal = (status, words) => ({ status, body: { error: expect.stringMatching(words) } });
const ranking = async (query) => (await server.call(`leaderboard?${query}`)).body.entries;

describe('POST /api/users', () => {
  it('gives a token that is stored only as a hash', async () => {
    const { status, body } = await server.call('users', { name: '  Rene\u0301e \u00a0 B ' });
    expect(status).toBe(201);
    expect(body).toEqual({ id: expect.any(Number), name: 'Renée B', token: expect.any(String) });
    const stored = readFileSync(path.join(data, 'leaderboard.db'));
    expect([stored.includes('Renée B'), stored.includes(body.token)]).toEqual([true, false]);
  });

  it.each([
    ['Émile', 'E\u0301MILE'],
    ['Straße', 'STRASSE'],
    ['οδος', 'ΟΔΟΣ'],
    ['ace', 'a\u200dce'],
    ['wide', 'ｗｉｄｅ'],
  ])('after %s, refuses %s as taken', async (first, second) => {
    expect((await server.call('users', { name: first })).status).toBe(201);
    expect(await server.call('users', { name: second })).toMatchObject(refusal(409, /taken/));
  });

  it.each([
    'x',
    '名'.repeat(24),
    '👩‍👩‍👧'.repeat(24),
    '<b>bold</b>',
    "'); DROP TABLE users;--",
    '007',
    '⠁\u2800⠃',
  ])('takes %s as it is', async (name) => {
    expect(await server.call('users', { name })).toMatchObject({ status: 201, body: { name } });
  });

  it.each([
    '',
    '   ',
    '\u200d',
    '\u3164',
    '\u2800',
    ' \u2800 \u2800\u200d\u{1d159}',
    'x'.repeat(25),
    'a\nb',
    'a\0',
    'a\u202eb',
    '\ud800',
    7,
    null,
  ])('refuses the name %j', async (name) =>
    expect(await server.call('users', { name })).toMatchObject(refusal(422, /name/)),
  );
});

describe('POST /api/scores', () => {
  it('stores what it computed, and gives the recording back', async () => {
    const run = duel({ seed: 1 });
    const recording = playOut(run);
    const { status, body } = await submit({ ...recording, score: 999 });
    expect([status, body.score, body.rank]).toEqual([201, run.world.score, 1]);
    expect((await server.call(`scores/${body.id}`)).body).toEqual(recording);
  });

  it('takes a duel from any level, and ranks it behind its equals', async () => {
    const scores: number[] = [];
    for (let seed = 1; seed <= 12; seed++) {
      const { body } = await submit(playOut(duel({ seed, mode: 'hard', start: seed % 4 || 4 })));
      scores.push(body.score);
      expect(body.rank).toBe(scores.filter((score) => score >= body.score).length);
    }
    const entries = await ranking('game=duel&mode=hard');
    expect(new Set(scores).size).toBeGreaterThan(1);
    expect(entries.map(({ score }) => score)).toEqual(scores.sort((a, b) => b - a));
    expect(entries[1]).toEqual({
      rank: 2,
      name: 'Player One',
      score: scores[1],
      id: expect.any(Number),
    });
    expect(await ranking('game=duel&mode=hard&limit=3')).toEqual(entries.slice(0, 3));
    expect(await ranking('game=maze&mode=endless')).toEqual([]);
  });

  it.each([undefined, 'nobody'])('needs a valid token, not %s', async (bearer) => {
    const reply = await server.call('scores', playOut(duel({ seed: 2 })), bearer);
    expect(reply).toMatchObject(refusal(401, /token/));
  });

  const sound = playOut(duel({ seed: 3 }));
  const after = (change) => {
    const run = duel({ seed: 3 });
    change(run);
    return playOut(run);
  };
  const easy = { mode: 'campaign', seed: 3, start: 1, levels: [{ game: 'duel' }] };
  const edit = { type: 'edit', serial: 2, component: 'Health', field: 'hp', value: 1 } as const;

  it.each([
    [/altered/, { ...sound, hash: '0'.repeat(16) }],
    [/unfinished/, record(duel({ seed: 3 }))],
    [/not allowed/, { ...sound, inputs: [...sound.inputs, 'rock+attack'] }],
    [/not allowed/, { ...sound, inputs: [{ type: 'advance' }, ...sound.inputs] }],
    [/shipped levels/, playOut(startRun(duel({ seed: 3 }).game, easy))],
    [/shipped mode/, { ...sound, mode: 'custom' }],
    [/first level/, playOut(maze({ seed: 3, start: 2 }), 'left')],
    [/switched/, after((run) => switchOff(run, ['heal']))],
    [/edited/, after((run) => perform(run, edit))],
    [/undo/, { ...sound, assists: ['undo'] }],
    [/bot/, after((run) => botFor(run)())],
    [/Daily/, playOut(maze({ seed: 20200101, mode: 'daily' }), 'give-up')],
    [/version 99/, { ...sound, rulesVersion: 99 }],
    [/1,000,000 ticks/, { ...sound, inputs: ['rock+attack*9999999'] }],
    [/no game/, { ...sound, game: 'constructor' }],
    [/not a move/, { ...sound, inputs: ['wait'] }],
    [/newer/, { ...sound, format: 99 }],
    [/not a whole/, []],
  ])('refuses with 422: %s', async (words, recording) => {
    expect(await submit(recording)).toMatchObject(refusal(422, words));
  });

  it("takes today's Daily", async () => {
    const seed = dailySeed(new Date().toISOString());
    expect((await submit(playOut(maze({ seed, mode: 'daily' }), 'give-up'))).status).toBe(201);
    expect(await ranking('game=maze&mode=daily')).toHaveLength(1);
  });

  it("takes yesterday's Daily onto yesterday's board", async () => {
    const seed = dailySeed(new Date(Date.now() - 86_400_000).toISOString());
    const { status, body } = await submit(playOut(maze({ seed, mode: 'daily' }), 'give-up'));
    expect([status, body.rank]).toEqual([201, 1]);
    expect(await ranking(`game=maze&mode=daily&day=${seed}`)).toMatchObject([{ id: body.id }]);
    expect((await ranking('game=maze&mode=daily')).map(({ id }) => id)).not.toContain(body.id);
  });

  it("counts only each user's best, when asked to", async () => {
    const all = await ranking('game=duel&mode=hard');
    expect(await ranking('game=duel&mode=hard&best=true')).toEqual([all[0]]);
    expect(await ranking('game=duel&mode=hard&best=false')).toEqual(all);
    const lost = playOut(duel({ seed: 99, mode: 'hard', start: 4 }), 'rock+defend');
    const { body } = await server.call('scores?best=true', lost, await server.join('Second'));
    expect(body.rank).toBe(2);
  });

  it('gives a run that is not its best the rank that the user has', async () => {
    const send = async (token, seed, move) =>
      (await server.call('scores?best=true', playOut(duel({ seed, start: 2 }), move), token)).body;
    const [first, second] = [await server.join('Leader'), await server.join('Follower')];
    const best = await send(first, 201, 'rock+defend');
    await send(second, 202, 'rock+defend');
    const other = await send(first, 203, 'rock+defend');
    const listed = (await ranking('game=duel&best=true')).find(({ name }) => name === 'Leader');
    expect(best.bestId).toBeUndefined();
    expect(other).toMatchObject({ rank: listed.rank, bestId: best.id });
  });

  it('knows a run again, from anyone and however it is spelt', async () => {
    const recording = playOut(duel({ seed: 4 }));
    expect((await submit(recording)).status).toBe(201);
    const [, count = 1] = (recording.inputs[0] as string).split('*');
    const first = ['paper+defend*0', 'ROCK+Attack+special', `rock+attack*${Number(count) - 1}`];
    const respelt = {
      ...recording,
      inputs: [...first, ...recording.inputs.slice(1)],
      levels: recording.levels.map((level) => Object.fromEntries(Object.entries(level).reverse())),
    };
    const copier = await server.join('Copier');
    for (const copy of [recording, `\ufeff${JSON.stringify(respelt, null, 1)}`]) {
      expect(await submit(copy, copier)).toMatchObject(refusal(409, /another user has already/));
    }
    expect(await submit(recording)).toMatchObject({ status: 409, body: { yours: true } });
    expect((await submit({ ...recording, assists: ['undo'] })).status).toBe(422);
  });

  it('takes 1 MiB and no more, and only JSON', async () => {
    const text = JSON.stringify(playOut(duel({ seed: 5 })));
    expect(await submit(text.padEnd(2 ** 20 + 1))).toMatchObject(refusal(413, /1 MiB/));
    expect(await submit(text.padEnd(2 ** 23))).toMatchObject(refusal(413, /1 MiB/));
    expect((await submit(text.padEnd(2 ** 20))).status).toBe(201);
    expect(await submit(text.slice(0, 99))).toMatchObject(refusal(400, /not JSON/));
  });

  it("refuses a user's 61st in a minute, and nobody else's", async () => {
    const eager = await server.join('Eager');
    const replies = await Promise.all(Array.from({ length: 61 }, () => submit({}, eager)));
    const [limited, ...others] = replies.filter(({ status }) => status !== 422);
    expect([limited, others]).toMatchObject([refusal(429, /60 scores a minute/), []]);
    expect(Number(limited.headers.get('Retry-After'))).toBeGreaterThan(0);
    expect((await submit({})).status).toBe(422);
  });

  function longDuel(ticks) {
    const run = duel({ seed: 6, start: 4 }); // Tick-Tock's script can be drawn against for ever
    const script = run.world.level.boss.script;
    while (run.ticks < ticks) perform(run, script[run.ticks % script.length]);
    return playOut(run, 'paper+defend');
  }

  it('answers others while it replays a long run', async () => {
    const long = longDuel(20_000);
    const short = playOut(duel({ seed: 7 }));
    const order: string[] = [];
    const send = async (name, recording) =>
      order.push(`${(await submit(recording)).status} ${name}`);
    const slow = send('long', long);
    await ranking('game=duel');
    await Promise.all([slow, send('short', short)]);
    expect(order).toEqual(['201 short', '201 long']);
  });

  it(
    'refuses a user who has too many long runs waiting, and serves another',
    { tags: ['soak'] },
    async () => {
      // First, since a connection that is left idle for this long is closed under the next request.
      const long = longDuel(60_000);
      const own = await serve(data);
      onTestFinished(() => own.kill());
      const flooder = await own.join('Flooder');
      const first = await Promise.any(
        Array.from({ length: 9 }, () => own.call('scores', long, flooder)),
      );
      expect(first).toMatchObject(refusal(429, /8 of your long runs/));
      expect(first.headers.get('Retry-After')).toBe('10');
      expect((await own.call('scores', playOut(duel({ seed: 8 })), token)).status).toBe(201);
    },
  );
});

describe('the other routes', () => {
  it.each([
    ['leaderboard?game=chess', 400],
    ['leaderboard?game=duel&mode=easy', 400],
    ['leaderboard?limit=-1', 400],
    ['leaderboard?best=perhaps', 400],
    ['leaderboard?mode=daily&day=today', 400],
    ['scores/99999', 404],
    ['scores/first', 404],
    ['nothing', 404],
  ])('answer %s with %d', async (route, status) => {
    expect(await server.call(route)).toMatchObject(refusal(status, /\w/));
  });
});
