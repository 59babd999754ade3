// What the first release wrote. Every later one must open it: never write these fixtures again.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { catalogue } from '../../src/games/rules.ts';
import { perform } from '../../src/kernel/actions.ts';
import { hashWorld } from '../../src/kernel/hash.ts';
import { complete } from '../../src/kernel/job.ts';
import { readRecording } from '../../src/kernel/recording.ts';
import { loadGame, mismatch, replay } from '../../src/kernel/replay.ts';
import { resumeRun } from '../../src/kernel/save.ts';
import { readExport } from '../../src/shell/data/export-file.ts';
import { fromPlain } from '../../src/shell/data/serialize.ts';
import { saveSchema } from '../../src/shell/saves/schema.ts';

const FIXTURES = path.join(import.meta.dirname, '../fixtures/format-1');
const read = (...names) => JSON.parse(readFileSync(path.join(FIXTURES, ...names), 'utf8'));

describe.each(readdirSync(path.join(FIXTURES, 'saves')))('%s', (name) => {
  it('as a recording ends on its hash, or says that the rules have changed', async () => {
    const recording = readRecording(read('recordings', name));
    const game = await loadGame(catalogue, recording.game);
    const allowed =
      game.rulesVersion === recording.rulesVersion ? /^same$/ : /^same$|rules have changed/;
    expect(mismatch(replay(game, recording), recording) ?? 'same').toMatch(allowed);
  });

  it('as a save opens from its checkpoint alone, and plays on', async () => {
    const save = saveSchema.parse(fromPlain(read('saves', name)));
    const game = await loadGame(catalogue, save.recording.game);
    // Under other rules the inputs would lead elsewhere, so here they lead nowhere.
    const inputs = Array(save.checkpoint.position).fill({ type: 'switch', off: [] });
    const run = complete(resumeRun(game, { ...save, recording: { ...save.recording, inputs } }));
    expect(hashWorld(run.world)).toBe(save.recording.hash);
    perform(run, game.bot.create().choose(game.bot.see(run.world)));
    expect(run.ticks).toBe(save.checkpoint.ticks + 1);
  });
});

it.each([
  ['format-1', 4],
  ['database-2', 3],
  ['endless-daily', 1],
])('the export in %s is whole, and each save in it opens', async (folder, count) => {
  const file = path.join(FIXTURES, '..', folder, 'export.json');
  const records = readExport(readFileSync(file, 'utf8'), 'export');
  const runs = records.filter(([key]) => key.startsWith('runs/'));
  expect(runs).toHaveLength(count);
  for (const [, { value }] of runs) {
    const save = saveSchema.parse(value);
    const run = complete(resumeRun(await loadGame(catalogue, save.recording.game), save));
    expect(hashWorld(run.world)).toBe(save.recording.hash);
  }
});
