// Every recording in this folder must replay to its hash. To keep a game as a test, drop its recording here.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { catalogue } from '../../src/games/rules.ts';
import { readRecording } from '../../src/kernel/recording.ts';
import { loadGame, mismatch, replay } from '../../src/kernel/replay.ts';

const names = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.json'));

test.each(names)('%s', async (name) => {
  const text = readFileSync(path.join(import.meta.dirname, name), 'utf8');
  const recording = readRecording(JSON.parse(text));
  const run = replay(await loadGame(catalogue, recording.game), recording);
  expect(mismatch(run, recording)).toBeUndefined();
});
