// A level that Node's heap cannot hold is refused in words, and one that it can hold is played.
// @module-tag soak
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { COMMAND, workspace } from './support.ts';

const LEVEL = JSON.stringify({ scatter: { width: 1000, height: 1000 }, robots: 300_000 });

test('the refusal names a heap that is enough', () => {
  const { cwd } = workspace({ 'vast.json': LEVEL });
  const runWith = (heap) =>
    spawnSync(process.execPath, [heap, COMMAND, 'run', 'vast.json', '--seed', '1', '--json'], {
      cwd,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
  const refused = runWith('--max-old-space-size=48');
  expect([refused.status, refused.stdout]).toEqual([1, '']);
  expect(refused.stderr).toMatch(/entities need about \d+ MiB of memory, and Node may use \d+ MiB/);
  const [, advised] = /NODE_OPTIONS=(\S+)/.exec(refused.stderr);
  expect(JSON.parse(runWith(advised).stdout).robots).toHaveLength(300_000);
}, 60_000);
