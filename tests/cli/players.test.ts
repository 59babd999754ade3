// `voltmaze run` with a program at the controls: a player module, many seeds, and a pipe.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, statesIn, workspace } from './support.ts';

const still = (map) => JSON.stringify({ map: [map], rules: { moveChance: 0, shootChance: 0 } });
const CAMPAIGN = { 'c/1.json': still('P.R'), 'c/2.json': still('P.R.') };
const WIN = ['fire', 'wait', 'left'];
const moments = (states) => states.map(({ level, tick }) => `${level}.${tick}`).join(' ');

test('a player sees each tick 0 and no win, may be slow and noisy, and is unranked', () => {
  const { voltmaze, at } = workspace({
    ...CAMPAIGN,
    'my bot.mjs': `setInterval(() => {}, 1000);
      export default () => async ({ level, tick, map }) => {
        console.log(level + '.' + tick, map?.[0] ?? '');
        await new Promise((resolve) => setTimeout(resolve, 1));
        return ${JSON.stringify(WIN)}[tick].toUpperCase();
      };`,
  });
  const result = voltmaze([
    ...'run c --seed 1 --trace --record r.json --player'.split(' '),
    'my bot.mjs',
  ]);
  expect(result.stderr).toBe('1.0 ...\n1.1 \n1.2 \n2.0 ....\n2.1 \n2.2 \n');
  expect(result.stdout).toBe(
    voltmaze(`run c --seed 1 --trace --moves ${[...WIN, ...WIN].join()}`).stdout,
  );
  expect(JSON.parse(readFileSync(at('r.json'), 'utf8')).assists).toEqual(['bot']);
});

test.each([
  ['() => (s) => s.tick < 2 ? "wait" : s.no.such', /^b.mjs:1:\d+: seed 5, level 1, tick 2: .*such/],
  ['() => async () => { throw "tired" }', /seed 5, level 1, tick 0: tired/],
  ['() => (s) => s.tick ? "jump" : "wait"', /seed 5, level 1, tick 1: "jump" is not a move.*fire/],
  ['() => () => {}', /tick 0: a value of type undefined is not a move/],
  ['() => () => new Promise(() => {})', /tick 0: .*never settles/],
  ['() => "wait"', /seed 5.*gave 'wait', not a function/],
  ['7', /default export must be a function/],
  ['(', /^b.mjs: this player cannot be loaded/],
])('the player %s is reported', (source, words) => {
  const { voltmaze } = workspace({ ...CAMPAIGN, 'b.mjs': `export default ${source}` });
  const { status, stdout, stderr } = voltmaze('run c --seed 5 --player b.mjs');
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([
    1,
    '',
    [expect.stringMatching(words)],
  ]);
});

test.each([
  ['a throw from a timer', 'new Promise(() => setTimeout(() => { throw "late" }))', 1],
  ['Ctrl+C in an endless loop', '{ process.kill(process.ppid, "SIGINT"); for (;;); }', 130],
])('%s still writes the recording', (_, fault, status) => {
  const { voltmaze } = workspace({
    ...CAMPAIGN,
    'b.mjs': `const fault = () => ${fault};
      export default () => ({ tick }) => (tick < 2 ? 'wait' : fault());`,
  });
  expect(voltmaze('run c --seed 5 --player b.mjs --record r.json').status).toBe(status);
  expect(moments(statesIn(voltmaze('replay r.json --json')))).toBe('1.2');
});

test('--seeds makes a new player for each game, and sums the games up', () => {
  const { voltmaze } = workspace({
    'a.json': still('P.R'),
    'b.mjs': `let games = 0;
      export default () => (games++ === 2 ? () => 'wait' : ({ tick }) => ${JSON.stringify(WIN)}[tick]);`,
  });
  const args = 'run a.json --player b.mjs --seeds 4 --seed 10 --max-ticks 7';
  const states = statesIn(voltmaze(`${args} --json`));
  expect(states.map(({ status, tick }) => `${status} ${tick}`).join()).toBe(
    'won 3,won 3,playing 7,won 3',
  );
  const { stdout, stderr } = voltmaze(args);
  expect(stderr).toContain('playing: 50%');
  expect(stdout.trim().split('\n')).toEqual([
    'Won: 75% (3 of 4 games, with 1 unfinished)',
    `Mean score: ${states[0].score * 0.75}`,
    'Mean turns: 4',
    'Worst seed: 12 (score 0, unfinished after 7 turns)',
  ]);
});

test.each(['--bot --max-ticks 9', '--moves -'])('--seeds with %s counts from seed 1', (mover) => {
  const { voltmaze } = workspace();
  const play = (flags) => voltmaze(`run maze --json ${mover} ${flags}`, 'wait*9').stdout;
  expect(play('--seeds 2')).toBe(play('--seed 1') + play('--seed 2'));
});

test.each([
  ['--seeds 2', 2, '--player, --bot or --moves'],
  ['--seeds 2 --bot --seed 4294967295', 2, 'last seed'],
  ['--seeds 2 --bot --record r.json', 2, '--record'],
  ['--player b.mjs --bot', 2, '--bot'],
  ['--player a.mjs --player b.mjs', 2, 'voltmaze compare LEVEL a.mjs b.mjs'],
  ['--wait-for-reset', 2, '--moves - and --trace'],
  ['--player b.mjs', 1, 'b.mjs: there is no such file'],
  ['--moves wait,next', 2, 'tick 1: "next" is allowed only'],
])('run maze %s fails with status %i', (args, status, words) => {
  const result = workspace().voltmaze(`run maze ${args}`);
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(words) });
});

test.each(['utf8', 'utf16le'] as const)(
  'a pipe in %s is answered move by move, and left at the end',
  async (encoding) => {
    const { cwd } = workspace(CAMPAIGN);
    const child = spawn(
      process.execPath,
      [COMMAND, ...'run c --seed 1 --moves - --trace'.split(' ')],
      { cwd },
    );
    onTestFinished(() => void child.kill());
    const exited = once(child, 'exit');
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    const states = [JSON.parse((await lines.next()).value)];
    for (const move of [...WIN, 'next', ...WIN]) {
      for (const byte of Buffer.from(`${move}\r\n`, encoding)) {
        await new Promise((resolve) => child.stdin.write(Buffer.of(byte), resolve));
      }
      states.push(JSON.parse((await lines.next()).value));
    }
    expect(moments(states)).toBe('1.0 1.1 1.2 1.3 2.0 2.1 2.2 2.3');
    expect(await exited).toEqual([0, null]);
  },
);

const LONG = `Fire,\u00a0wait * 2\r${' '.repeat(70_000)}\nwait\r\n`.repeat(2) + 'left';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${LONG}`)],
  ['Windows-1252', Buffer.from(`${LONG}\x1a`, 'latin1')],
  ['UTF-16 with a mark', utf16(`\ufeff${LONG}`)],
  ['big-endian UTF-16 with none', utf16(LONG).swap16()],
  ['a Markdown fence', `\`\`\`text\n${LONG}\n\`\`\`\n`],
])('moves piped whole in %s give the trace of the same moves as an option', (_, input) => {
  const { voltmaze } = workspace(CAMPAIGN);
  const piped = voltmaze('run c --seed 1 --trace --moves -', input);
  expect(piped).toMatchObject({ status: 0, stderr: '' });
  expect(piped.stdout).toBe(
    voltmaze('run c --seed 1 --trace --moves fire,wait*3,fire,wait*3,left').stdout,
  );
});

test('reset starts a game over a pipe, and after the end only with --wait-for-reset', () => {
  const { voltmaze } = workspace(CAMPAIGN);
  const pipe = 'run c/1.json --seed 1 --trace --moves -';
  const input = `wait\nreset 7\n${WIN.join()}\nRESET 1 \r\nwait\n`;
  const states = statesIn(voltmaze(`${pipe} --wait-for-reset`, input));
  expect(moments(states)).toBe('1.0 1.1 1.0 1.1 1.2 1.3 1.0 1.1');
  expect(states.slice(6)).toEqual(states.slice(0, 2));
  expect(states[2]).toEqual(statesIn(voltmaze('run c/1.json --seed 7 --json'))[0]);
  expect(statesIn(voltmaze(pipe, input))).toEqual(states.slice(0, 6));
  expect(voltmaze(pipe, 'reset\n7\n').stderr).toContain('"reset" needs a seed');
  expect(voltmaze(`${pipe} --wait-for-reset`, `${WIN.join()} wait`).stderr).toContain('is over');
});

test('a bad move in a pipe ends it after the states before', () => {
  const result = workspace(CAMPAIGN).voltmaze(
    'run c --seed 1 --trace --moves -',
    'wait\njump\nwait\n',
  );
  expect([result.status, moments(statesIn(result))]).toEqual([2, '1.0 1.1']);
  expect(result.stderr).toContain('move 2, "jump"');
});

test('moves that are left after the end do not break the pipe of their writer', () => {
  const input = `${WIN.join()}\n${'wait\n'.repeat(60_000)}`;
  const result = workspace(CAMPAIGN).voltmaze('run c/1.json --seed 1 --trace --moves -', input);
  expect([result.status, result.error, statesIn(result).length]).toEqual([0, undefined, 4]);
});
