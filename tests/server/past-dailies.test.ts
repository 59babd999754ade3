// The rankings of past days. The fixture is from when the Daily was Endless, with one run of 2026-12-31.
import { copyFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { workspace } from '../cli/support.ts';
import { newFolder, serve } from './support.ts';

test("a past Daily's ranking opens though its levels have changed, and its run plays back", async () => {
  const data = newFolder();
  copyFileSync('tests/fixtures/endless-daily/leaderboard.db', path.join(data, 'leaderboard.db'));
  const server = await serve(data);
  onTestFinished(() => server.kill().then(() => rmSync(data, { recursive: true })));
  const ranking = async (query) => (await server.call(`leaderboard?mode=daily${query}`)).body;
  for (const query of ['&day=20261231', '&day=20261231&best=true'])
    expect(await ranking(query)).toEqual({
      entries: [{ rank: 1, name: 'Early', score: 0, id: 1 }],
    });
  for (const query of ['', '&day=20261230']) expect(await ranking(query)).toEqual({ entries: [] });

  const { body } = await server.call('scores/1');
  const { status, stdout } = workspace().voltmaze('replay - --json', JSON.stringify(body));
  expect([status, JSON.parse(stdout).hash]).toEqual([0, '80b35cf91a64bcf6']);
});
