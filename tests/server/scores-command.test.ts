// `voltmaze scores`, on databases of earlier releases that a server is using.
import { existsSync, readFileSync } from 'node:fs';
import Sqlite from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { statesIn, workspace } from '../cli/support.ts';
import { playOut, serve, starter } from './support.ts';

/** "Renée B" has the scores 1 and 2, and a user named with a blank has 3 and 4. */
const files = { 'leaderboard.db': readFileSync('tests/fixtures/format-1/leaderboard.db') };

function contentOf(file) {
  const db = new Sqlite(file);
  const tables = ['users', 'boards', 'scores', 'leaderboard'];
  const content = tables.map((table) => db.prepare(`SELECT * FROM ${table}`).all());
  db.close();
  return content;
}

test('a database of format 1 opens whole, and is listed', () => {
  const { voltmaze, at } = workspace(files);
  const before = contentOf(at('leaderboard.db'));
  expect(before.map((table) => table.length)).toEqual([2, 1, 4, 4]);
  const lines = voltmaze('scores list --data .').stdout.trimEnd().split('\n');
  expect(lines).toHaveLength(5);
  expect(lines[1]).toMatch(/^1 +duel +campaign +2 +\d{4}-[\d :-]+ +Renée B$/);
  expect(contentOf(at('leaderboard.db'))).toEqual(before);
  const own = statesIn(voltmaze('scores list --data . --json --name \u2800'));
  expect(own).toMatchObject([{ id: 3, name: '\u2800', game: 'duel', score: 2 }, { id: 4 }]);
});

test('scores are removed while the server runs, and their ids are not used again', async () => {
  const { voltmaze, cwd } = workspace(files);
  const server = await serve(cwd);
  onTestFinished(() => server.kill());
  const remove = (...args) => voltmaze(['scores', 'remove', '--data', '.', ...args]);
  const ids = async () =>
    (await server.call('leaderboard?game=duel')).body.entries.map(({ id }) => id);
  expect(await ids()).toEqual([1, 2, 3, 4]);
  expect(remove('--id', '4')).toMatchObject({ status: 0, stdout: 'Removed 1 score.\n' });
  expect(remove('--name', ' RENE\u0301E   b')).toMatchObject({ stdout: 'Removed 2 scores.\n' });
  expect([await ids(), (await server.call('scores/4')).status]).toEqual([[3], 404]);
  const again = playOut((await starter('duel'))({ seed: 1 }));
  const { body } = await server.call('scores', again, await server.join('New'));
  expect(body).toEqual({ id: 5, rank: 2, score: 2 });
});

test('a freed name can be taken once more, with its scores, in a database of version 2', async () => {
  const { voltmaze, cwd } = workspace({
    'leaderboard.db': readFileSync('tests/fixtures/database-2/leaderboard.db'),
  });
  const server = await serve(cwd);
  onTestFinished(() => server.kill());
  const { records } = JSON.parse(readFileSync('tests/fixtures/database-2/export.json', 'utf8'));
  const token = records['tokens/player two'].value;
  const duel = await starter('duel');
  const send = (seed, bearer) =>
    server.call('scores?best=true', playOut(duel({ seed }), 'paper+defend'), bearer);
  expect((await server.call('scores/1')).body).toMatchObject({ game: 'duel', seed: 1 });
  // The score with the id 2 was removed.
  expect((await send(8, token)).body).toMatchObject({ id: 3, bestId: 1 });
  expect(await server.join('player two')).toBeUndefined();
  expect(voltmaze(['scores', 'free', '--data', '.', '--name', 'PLAYER TWO']).status).toBe(0);
  expect((await send(9, token)).status).toBe(401);
  expect((await send(9, await server.join('Player Two'))).body).toMatchObject({
    rank: 1,
    bestId: 1,
  });
  expect(await server.join('Player Two')).toBeUndefined();
});

test.each([
  ['free --data . --name Ann', 1, 'no user "Ann"'],
  ['remove --data .', 2, '--id N or --name NAME'],
  ['remove --data . --id 1 --name Ann', 2, 'cannot be used with'],
  ['remove --data . --id 9', 1, 'no score with the id 9'],
  ['remove --data . --name Ann', 1, 'no user "Ann"'],
  ['list --data elsewhere', 1, 'there is no leaderboard here'],
])('scores %s fails with status %i, and changes nothing', (args, status, words) => {
  const { voltmaze, at } = workspace(files);
  const before = contentOf(at('leaderboard.db'));
  expect(voltmaze(`scores ${args}`)).toMatchObject({
    status,
    stderr: expect.stringContaining(words),
  });
  expect([contentOf(at('leaderboard.db')), existsSync(at('elsewhere'))]).toEqual([before, false]);
});
