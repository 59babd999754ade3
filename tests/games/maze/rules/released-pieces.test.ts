// The fixture holds games with pieces, edits and switches, as 17f265d recorded them. Never write it again.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { maze } from '../../../../src/games/maze/rules/game.ts';
import { beginLogged, finishTick } from '../../../../src/kernel/actions.ts';
import { hashWorld } from '../../../../src/kernel/hash.ts';
import { complete } from '../../../../src/kernel/job.ts';
import { record } from '../../../../src/kernel/recording.ts';
import { mismatch, openRecording } from '../../../../src/kernel/replay.ts';
import { restoreCheckpoint, seek } from '../../../../src/kernel/seek.ts';
import { stateOf } from '../../../../src/kernel/state.ts';
import { levelKey } from '../../../../src/shell/packs/level-key.ts';

const games = JSON.parse(
  gunzipSync(readFileSync('tests/fixtures/format-1-pieces/maze-games.json.gz')).toString(),
  (_, value) => (value?.array ? globalThis[value.array].from(value.values) : value),
);

test('each recording gives the same states, events and pictures after every action', () => {
  const today = games.map(({ recording }) => {
    const run = complete(openRecording(maze, recording));
    const digest = createHash('sha256');
    for (; ; finishTick(run)) {
      digest.update(JSON.stringify(stateOf(run)) + maze.draw(run.world).join('\n'));
      if (run.position === run.log.length) break;
      beginLogged(run);
    }
    expect(record(run).rulesVersion).toBe(1);
    return [mismatch(run, recording), digest.digest('hex').slice(0, 16)];
  });
  expect(today).toEqual(games.map(({ states }) => [undefined, states]));
  expect(today).toHaveLength(360);
});

test("each save's checkpoint has its hash, and plays on to its recording's end", () => {
  const saved = games.filter(({ save }) => save);
  for (const { recording, save } of saved) {
    const run = complete(openRecording(maze, recording));
    complete(restoreCheckpoint(run, save.checkpoint));
    expect(hashWorld(run.world)).toBe(save.recording.hash);
    seek(run, run.log.length);
    expect(hashWorld(run.world)).toBe(recording.hash);
  }
  expect(saved).toHaveLength(69);
});

test('each level has the key that its bests are stored under', () => {
  const keys = games.map(({ recording }) => levelKey('maze', recording.levels[0]));
  expect(keys).toEqual(games.map(({ key }) => key));
});
