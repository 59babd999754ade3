// Overdrive's ranking, which outlasts the redrawing of rooms 9 and 10 and the new rule of reappearing.
// The fixture is a database from before both, with one run that reached room 12.
import { copyFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { maze } from '../../src/games/maze/rules/game.ts';
import { complete } from '../../src/kernel/job.ts';
import { openRecording } from '../../src/kernel/replay.ts';
import { rankingKeyOf } from '../../src/shell/ranking/device.ts';
import { whyUnranked } from '../../src/shell/ranking/eligibility.ts';
import { workspace } from '../cli/support.ts';
import { newFolder, playOut, serve, starter } from './support.ts';

test('old entries stay, and runs on either drawing rank beside them and play back', async () => {
  const data = newFolder();
  copyFileSync('tests/fixtures/overdrive-leaderboard.db', path.join(data, 'leaderboard.db'));
  const server = await serve(data);
  onTestFinished(() => server.kill().then(() => rmSync(data, { recursive: true })));
  const released = (await server.call('scores/1')).body;
  const { levels } = released;
  const onOld = complete(openRecording(maze, { ...released, seed: 2, inputs: [] }));
  const onNew = (await starter('maze'))({ mode: 'overdrive', seed: 3 });
  for (const room of [8, 9]) expect(onNew.plan.levels[room]).not.toEqual(levels[room]);

  const shell = { levels: { overdrive: onNew.plan.levels } };
  expect(whyUnranked({ run: onOld, shell })).toEqual([]);
  for (const { plan } of [onOld, onNew]) expect(rankingKeyOf(maze, plan)).toBe('1-1453112449-0');

  const token = await server.join('Newcomer');
  for (const run of [onOld, onNew]) {
    const sent = playOut(run, 'up');
    const { body } = await server.call('scores', sent, token);
    expect((await server.call(`scores/${body.id}`)).body).toEqual(sent);
  }
  const { entries } = (await server.call('leaderboard?mode=overdrive')).body;
  expect(entries.map(({ id }) => id)).toEqual([1, expect.any(Number), expect.any(Number)]);
  expect(workspace().voltmaze('replay -', JSON.stringify(released))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Level 12'),
  });
});
