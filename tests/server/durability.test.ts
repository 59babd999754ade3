// The built server under crowds, kills, and database files that it cannot use.
import {
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import Sqlite from 'libsql';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { newFolder, playOut, serve, starter, type Server } from './support.ts';

const duel = await starter('duel');
let data: string;
let file: string;
let server: Server;

beforeEach(() => {
  data = newFolder();
  file = path.join(data, 'leaderboard.db');
});

afterEach(async () => {
  await server.kill();
  rmSync(data, { recursive: true, maxRetries: 3 });
});

const entries = async () => (await server.call('leaderboard?game=duel&limit=1000')).body.entries;
const page = async () => (await fetch(server.address)).text();

it(
  'serves 50 clients at once, and gives a contested name or run to just one',
  { tags: ['soak'] },
  async () => {
    server = await serve(data);
    const contested = playOut(duel({ seed: 999 }));
    const client = async (_, seed) => {
      const token = await server.join(`Client ${seed}`);
      const replies = await Promise.all([
        server.call('scores', playOut(duel({ seed })), token),
        server.call('scores', contested, token),
        server.call('users', { name: 'Popular' }),
      ]);
      return replies.map(({ status }) => status);
    };
    const statuses = await Promise.all(Array.from({ length: 50 }, client));
    const column = (index) => statuses.map((row) => row[index]).sort((a, b) => a - b);
    const justOne = [201, ...Array(49).fill(409)];
    expect([0, 1, 2].map(column)).toEqual([Array(50).fill(201), justOne, justOne]);
    expect(await entries()).toHaveLength(51);
  },
);

it(
  'keeps every acknowledged score when it is killed during writes',
  { tags: ['soak'] },
  async () => {
    const acknowledged: number[] = [];
    for (let life = 1; life <= 3; life++) {
      server = await serve(data);
      const token = await server.join(`Life ${life}`);
      const sends = Array.from({ length: 40 }, async (_, i) => {
        const { status, body } = await server.call(
          'scores',
          playOut(duel({ seed: life * 100 + i })),
          token,
        );
        if (status === 201) acknowledged.push(body.id);
        if (acknowledged.length >= life * 8) await server.kill();
      });
      await Promise.allSettled(sends);
      await server.kill();
    }
    server = await serve(data);
    expect(acknowledged.length).toBeGreaterThanOrEqual(24);
    expect(new Set(acknowledged).size).toBe(acknowledged.length);
    expect((await entries()).map(({ id }) => id)).toEqual(expect.arrayContaining(acknowledged));
  },
);

/** Leaves a database with one user in `data`. */
async function makeDatabase() {
  server = await serve(data);
  await server.join('Founder');
  await server.kill();
}

const execute = (sql: string) => {
  const db = new Sqlite(file);
  db.exec(sql);
  return db;
};

const SPOILERS = {
  'is not a database': [/damaged/, () => writeFileSync(file, 'my notes\n'.repeat(500))],
  'is cut short': [/damaged/, () => writeFileSync(file, readFileSync(file).subarray(0, 10_000))],
  'has a bad page': [
    /damaged/,
    () => writeFileSync(file, readFileSync(file).fill(7, 8192, 12_288)),
  ],
  'is newer': [/newer release/, () => execute('PRAGMA user_version = 99').close()],
  "is another program's": [/another program/, () => execute('PRAGMA application_id = 1').close()],
} as const;

it.each(Object.keys(SPOILERS))(
  'reports a file that %s, leaves it, and serves the game',
  async (kind) => {
    const [words, spoil] = SPOILERS[kind];
    await makeDatabase();
    spoil();
    const before = readFileSync(file);
    server = await serve(data);
    const { status, body } = await server.call('users', { name: 'Late' });
    expect([status, body.error]).toEqual([503, expect.stringMatching(words)]);
    expect(await page()).toMatch(/<title>/);
    expect(await page()).not.toContain('voltmaze-leaderboard');
    expect(server.errors().trim().split('\n')).toEqual([expect.stringMatching(words)]);
    expect(server.errors()).toContain(file);
    expect([readdirSync(data), readFileSync(file).equals(before)]).toEqual([
      ['leaderboard.db'],
      true,
    ]);
  },
);

it('waits out a lock, at the start or later, and then carries on', { tags: ['soak'] }, async () => {
  await makeDatabase();
  const holder = execute('BEGIN EXCLUSIVE');
  server = await serve(data);
  for (const name of ['Early', 'Later']) {
    const replies = await Promise.all([server.call('users', { name }), server.call('scores/1')]);
    for (const { status, body } of replies) {
      expect([status, body.error]).toEqual([503, expect.stringMatching(/locked/)]);
    }
    expect(await page()).toContain('voltmaze-leaderboard');
    holder.exec('ROLLBACK');
    expect((await server.call('users', { name })).status).toBe(201);
    expect(await page()).toContain('voltmaze-leaderboard');
    holder.exec('BEGIN EXCLUSIVE');
  }
  holder.exec('ROLLBACK');
  holder.close();
  expect(server.errors()).toMatch(/locked/);
});

it('offers the leaderboard again once a damaged file is moved away', async () => {
  writeFileSync(file, 'my notes\n'.repeat(500));
  server = await serve(data);
  expect(await page()).not.toContain('voltmaze-leaderboard');
  rmSync(file);
  expect(await page()).toContain('voltmaze-leaderboard');
});

/** The files in `data` that the server has open. Only Linux tells. */
function heldFiles() {
  const folder = `/proc/${server.pid}/fd`;
  const links = existsSync(folder) ? readdirSync(folder).map((fd) => `${folder}/${fd}`) : [];
  const files = links.filter((link) => existsSync(link)).map((link) => readlinkSync(link));
  return files.filter((held) => held.startsWith(data));
}

it('lets go of a file that is damaged while it serves, and starts afresh once that is moved', async () => {
  server = await serve(data);
  const signUp = async (name) => (await server.call('users', { name })).status;
  expect([await signUp('Founder'), heldFiles()]).toEqual([201, []]);
  const backup = readFileSync(file);
  writeFileSync(file, Buffer.from(backup).fill(7, 4096));
  expect([await signUp('Late'), await signUp('Late'), heldFiles()]).toEqual([503, 503, []]);
  expect(await page()).not.toContain('voltmaze-leaderboard');
  renameSync(file, `${file}.bad`);
  expect([await signUp('Founder'), await signUp('Late')]).toEqual([201, 201]);
  writeFileSync(file, backup);
  expect([await signUp('Founder'), await signUp('Late')]).toEqual([409, 201]);
});

it('serves the game, and says that the leaderboard is off, where libsql has no build', async () => {
  const rareChip = "data:text/javascript,Object.defineProperty(process,'arch',{value:'riscv64'})";
  server = await serve(data, undefined, ['--import', rareChip]);
  const off = expect.stringMatching(/^the leaderboard is off: .*libsql.*riscv64/);
  expect(await server.call('scores/1')).toMatchObject({ status: 503, body: { error: off } });
  expect(await page()).toMatch(/<title>/);
  expect(await page()).not.toContain('voltmaze-leaderboard');
  expect([server.errors().trim().split('\n'), readdirSync(data)]).toEqual([[off], []]);
});

it('serves the game when the data folder cannot be made', async () => {
  writeFileSync(file, '');
  server = await serve(path.join(file, 'inside'));
  expect((await server.call('scores/1')).status).toBe(503);
  expect(await page()).toMatch(/<title>/);
  expect(server.errors()).toMatch(/cannot be opened/);
});
