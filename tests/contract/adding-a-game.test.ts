// The game in docs/adding-a-game.md, taken out of that page, keeps the contract and type-checks.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { perform } from '../../src/kernel/actions.ts';
import { botFor } from '../../src/kernel/autoplay.ts';
import { startRun } from '../../src/kernel/run.ts';
import { shippedLevels } from '../../src/server/shipped.ts';
import { describeContract } from './suite.ts';

const FILE_BLOCK = /^```(\w+) (\S+)\n([^]*?)^```/gm;
const root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'voltmaze-sparks-')));
afterAll(() => fs.rmSync(root, { recursive: true }));

/** The path of `name` in the copy of the project, whose folder exists. */
function inCopy(name) {
  fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
  return path.join(root, name);
}

/** The list `name` with the added lines of `diff` before its last line, which `diff` ends on. */
function patched(name, diff) {
  const [list, lines] = [fs.readFileSync(name, 'utf8'), diff.trimEnd().split('\n')];
  const end = `${lines.pop().slice(1)}\n`;
  if (!list.endsWith(end)) throw new Error(`${name} does not end as the page shows`);
  if (list.includes('./sparks/')) return list; // a reader has followed the page in this checkout
  return `${list.slice(0, -end.length)}${lines.map((line) => `${line.slice(1)}\n`).join('')}${end}`;
}

// The copy links to the project's folders, so that the game and the suite share one kernel.
const foldersIn = (parent) =>
  fs
    .readdirSync(parent, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !['games', 'sparks'].includes(entry.name))
    .map(({ name }) => `${parent}/${name}`);
for (const folder of ['node_modules', 'assets', ...foldersIn('src'), ...foldersIn('src/games')]) {
  fs.symlinkSync(path.resolve(folder), inCopy(folder), 'junction');
}
for (const name of ['package.json', 'tsconfig.json']) fs.copyFileSync(name, inCopy(name));

const page = fs.readFileSync('docs/adding-a-game.md', 'utf8');
for (const [, kind, name, text] of page.matchAll(FILE_BLOCK)) {
  fs.writeFileSync(inCopy(name), kind === 'diff' ? patched(name, text) : text);
}

const { catalogue } = await import(inCopy('src/games/rules.ts'));
const game = await catalogue.sparks();
const modes = await shippedLevels(game, inCopy('levels'));

describeContract(game, { modes, moves: ['up', 'down', 'left', 'right'], ticks: 40 });

test('its bot wins, and a player who walks into the edge loses on the last step', () => {
  const open = () =>
    startRun(game, { mode: 'campaign', levels: modes.campaign, seed: 1, start: 1 });
  const [won, lost] = [open(), open()];
  const choose = botFor(won);
  for (let tick = 0; tick < 100; tick++) {
    perform(won, choose());
    perform(lost, 'up');
  }
  expect(won.world).toMatchObject({ status: 'won', score: 5 });
  expect(lost.world).toMatchObject({ status: 'lost', tick: 36 });
});

test('all of its code type-checks, the view and both lists included', () => {
  const config = { extends: './tsconfig.json', include: ['src/games/*.ts'] };
  fs.writeFileSync(inCopy('lists.json'), JSON.stringify(config));
  const args = ['node_modules/typescript/bin/tsc', '-p', inCopy('lists.json')];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect({ status, output: stdout + stderr }).toEqual({ status: 0, output: '' });
});
