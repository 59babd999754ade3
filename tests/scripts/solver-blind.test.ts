// The linter keeps the maze's rules from reading what the solver leaves out of a state.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const SYSTEM = `import { keyFor } from '../../../../kernel/random.ts';
export const byTick = (world) => world.tick % 2;
export const byScore = ({ score }) => score;
export const byName = (world) => world['seed'];
export const byBoard = (world) => world.level.width + keyFor.length;
`;

test("a new system may not read the tick, the score or the seed, by the project's own settings", () => {
  const root = mkdtempSync(join(tmpdir(), 'voltmaze-lint-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const systems = join(root, 'src/games/maze/rules/systems');
  mkdirSync(systems, { recursive: true });
  writeFileSync(join(systems, 'clock.ts'), SYSTEM);
  for (const file of ['.oxlintrc.json', 'scripts/lint-plugin.js']) cpSync(file, join(root, file));

  const linter = [resolve('node_modules/oxlint/bin/oxlint'), '--format', 'unix', 'src'];
  const { stdout } = spawnSync(process.execPath, linter, { cwd: root, encoding: 'utf8' });
  const refused = [...stdout.matchAll(/clock\.ts:(\d+):\d+: The solver leaves "(\w+)" out/g)];
  expect(refused.map(([, line, name]) => `${line} ${name}`).sort()).toEqual([
    '1 keyFor',
    '2 tick',
    '3 score',
    '4 seed',
  ]);
});
