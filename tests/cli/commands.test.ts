// run, replay, check and import, as a script would call them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND, statesIn, workspace } from './support.ts';

const still = (name) =>
  JSON.stringify({ name, map: ['P.R'], rules: { moveChance: 0, shootChance: 0 } });
const WIN = 'fire,wait,left';
const CAMPAIGN = {
  'c/2.json': still('two'),
  'c/10.json': still('ten'),
  'c/README.md': 'Notes',
  'c/.2.json.swp': 'x',
};
const json = (file) => JSON.parse(readFileSync(file, 'utf8'));

test('run draws the board, and prints a seed that it chose', () => {
  const { voltmaze } = workspace({ 'a.json': still('<b>\x1b[2J') });
  const drawn = voltmaze('run a.json');
  expect(drawn).toMatchObject({ status: 0, stderr: expect.stringMatching(/^seed \d+\n$/) });
  expect(drawn.stdout).toContain('.R');
  expect(drawn.stdout).not.toContain('\x1b');
});

test("an author's words cannot break a line or steer the terminal, and JSON keeps them", () => {
  const name = 'A\nB\u009b2J\u2028\u202e';
  const level = { name, puzzle: true, map: ['###', '#P.', '###'] };
  const { voltmaze } = workspace({
    'a.json': JSON.stringify(level),
    'bad.json': JSON.stringify({ ...level, [name]: 1 }),
  });
  const commands = ['solve a.json', 'check a.json --seeds 1', 'check bad.json', 'run bad.json'];
  const [json, imported, ...texts] = ['solve a.json --json', 'import a.json', ...commands].map(
    (command) => voltmaze(command).output.join(''),
  );
  for (const text of [json, imported, ...texts])
    expect(text).not.toMatch(/A\nB|[\u009b\u2028\u202e]/);
  for (const text of texts) expect(text).toMatch(/A( |\\n)B/);
  expect([json, imported].map((text) => JSON.parse(text).name)).toEqual([name, name]);
});

test.each(['maze', 'snake', 'shooter', 'duel'])('the picture of %s ends in a summary', (game) => {
  const { stdout } = workspace().voltmaze(`run ${game} --seed 1 --bot --max-ticks 1`);
  expect(stdout).toMatch(/^Level 1, \w+ 1: score \d+.*, playing\n$/m);
});

test('a campaign goes on after a win only if moves are left', () => {
  const { voltmaze } = workspace(CAMPAIGN);
  expect(statesIn(voltmaze(`run c --seed 1 --json --moves ${WIN}`))).toMatchObject([
    { level: 1, status: 'won' },
  ]);
  const trace = statesIn(voltmaze('run c --seed 1 --trace --moves -', `${WIN}\r\n${WIN} wait*9`));
  expect(trace.map(({ level, tick }) => `${level}.${tick}`).join(' ')).toBe(
    '1.0 1.1 1.2 1.3 2.0 2.1 2.2 2.3',
  );
});

test('a recording replays to the same trace, and fails once altered', () => {
  const { voltmaze, at } = workspace(CAMPAIGN);
  const played = voltmaze(
    `run c --seed 1 --trace --off scoring --record r.json --moves ${WIN},wait`,
  );
  const recording = json(at('r.json'));
  expect(recording).toMatchObject({ mode: 'campaign', levels: [{ name: 'two' }, { name: 'ten' }] });
  expect(statesIn(voltmaze('replay r.json --trace')).slice(1)).toEqual(statesIn(played).slice(1));
  writeFileSync(at('r.json'), JSON.stringify({ ...recording, inputs: ['wait'] }));
  expect(voltmaze('replay r.json')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^r.json:1:\d+: .*hash/),
  });
});

test.each([
  ['maze', 'campaign'],
  [path.resolve('levels/maze-endless.json'), 'endless'],
  ['c/2.json', 'custom'],
])('a recording of %s is in the mode %s', (target, mode) => {
  const { voltmaze, at } = workspace(CAMPAIGN);
  voltmaze(['run', target, '--record', 'r.json']);
  expect(json(at('r.json')).mode).toBe(mode);
});

test('a recording can be piped from run to replay', () => {
  const { voltmaze } = workspace(CAMPAIGN);
  const { stdout } = voltmaze(`run c --seed 1 --record - --moves ${WIN}`);
  expect(statesIn(voltmaze('replay - --json', stdout))).toMatchObject([{ status: 'won' }]);
});

test('the bot stops at --max-ticks, and --mode and --level choose the start', () => {
  const result = workspace().voltmaze(
    'run maze --mode endless --level 3 --seed 1 --bot --max-ticks 2 --json',
  );
  expect(statesIn(result)).toMatchObject([{ level: 3, tick: 2 }]);
});

test.each([
  ['run maze --seed 4294967296', 2, 'whole number'],
  ['run maze --moves jump', 2, '"jump"'],
  ['run maze --off gravity', 2, 'robot-move'],
  ['run maze --level 99', 2, 'no level 99'],
  ['run maze --mode hard', 2, 'endless'],
  ['run maze --json --trace', 2, '--trace'],
  ['import a.txt --legend E=ghost', 2, 'robot'],
  ['run missing.json', 1, 'missing.json: there is no such file'],
  ['replay a.txt', 1, 'a.txt:1:1: this is not a recording'],
  ['replay mixed/2.json', 1, 'this is not a recording'],
  ['chekc a.txt', 2, 'did you mean "check"'],
  ['play a.txt', 1, 'a.txt:1:3: '],
  ['missing.json', 1, 'missing.json: there is no such file'],
  ['import a.txt --legend E=robot -o no/where.json', 1, 'where.json: there is no such'],
  ['run mixed', 1, 'a duel level in a campaign of maze'],
])('%s fails with status %i', (args, status, words) => {
  const files = { 'a.txt': 'P.E\n...', 'mixed/1.txt': 'P.R', 'mixed/2.json': '{ "game": "duel" }' };
  const result = workspace(files).voltmaze(args);
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(words) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

test('check reports on every file, good or bad', () => {
  const { voltmaze } = workspace({ 'good.txt': 'P.R', 'c/1.txt': '#P.X', 'c/2.txt': 'PP.R' });
  const { status, stdout, stderr } = voltmaze('check c good.txt');
  expect([status, stdout]).toEqual([1, 'good.txt: ok, 1 maze level\n']);
  expect(stderr).toMatch(/^c.1.txt:1:4: .*\nc.2.txt:1:2: two players/);
});

test('import converts a map that cannot be played yet, with a warning', () => {
  const { voltmaze, at } = workspace({ 'a.csv': 'X,X,X\nX,e,X\nX,X,X' });
  const result = voltmaze('import a.csv --legend X=wall,E=robot -o a.json');
  expect(result).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringMatching(/warning: .*no opening/),
  });
  expect(json(at('a.json'))).toEqual({ format: 1, game: 'maze', map: ['###', '#R#', '###'] });
  expect(voltmaze('import -', readFileSync(at('a.json'))).stdout).toBe(
    readFileSync(at('a.json'), 'utf8'),
  );
});

test('a long trace arrives whole, and ends quietly when its reader leaves', async () => {
  const { voltmaze, cwd } = workspace({ 'a.json': still('a') });
  expect(statesIn(voltmaze('run a.json --seed 1 --trace --moves wait*3000'))).toHaveLength(3001);
  const args = 'run a.json --seed 1 --trace --moves wait*9000000'.split(' ');
  const child = spawn(process.execPath, [COMMAND, ...args], { cwd });
  child.stdout.once('data', () => child.stdout.destroy());
  const [errors, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect([status, errors]).toEqual([0, []]);
});
