// The built library, imported by the package's name, against the built command.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as library from 'voltmaze';
import { statesIn, workspace } from '../cli/support.ts';

const { check, createGame, solve } = library;
const still = (row) => ({ map: [row], rules: { moveChance: 0, shootChance: 0 } });
const CAMPAIGN = [still('P.R'), still('P.R.')];
const WIN = ['fire', 'wait', 'left'];
const withoutHash = (state) =>
  Object.fromEntries(Object.entries(state).filter(([key]) => key !== 'hash'));

/** Overwrites all of `value`, as a careless bot might. */
function wreck(value) {
  for (const key of Object.keys(value ?? {})) {
    if (typeof value[key] === 'object') wreck(value[key]);
    value[key] = 9;
  }
}

test('exports what it promises and no more, with no imports and no output', () => {
  expect(Object.keys(library).sort()).toEqual(['check', 'createGame', 'solve']);
  const source = readFileSync('dist/library/voltmaze.js', 'utf8');
  expect(source.match(/^import .*|\bimport\(["'].*|WebGL|AudioContext|libsql/gm)).toBeNull();
  const imported = spawnSync(process.execPath, ['-e', 'import("voltmaze")'], { encoding: 'utf8' });
  expect(imported).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

test.each([
  { game: 'maze', level: 2 },
  { game: 'maze', mode: 'endless' },
  { game: 'snake' },
  { game: 'snake', mode: 'dual' },
  { game: 'snake', mode: 'auto' },
  { game: 'treasure' },
  { game: 'shooter', level: 10 },
  { game: 'duel', mode: 'hard' },
])("%o gives the command's states, whatever is done to its forks and states", async (choice) => {
  const { voltmaze } = workspace();
  const { game: id, mode, level = 1 } = choice;
  const start = `run ${id} --seed 7 --level ${level}${mode ? ` --mode ${mode}` : ''}`;
  const recorded = voltmaze(
    `${start} --bot --max-ticks ${id === 'shooter' ? 900 : 250} --record -`,
  );
  const trace = statesIn(voltmaze('replay - --trace', recorded.stdout));
  const recording = JSON.parse(recorded.stdout);
  const moves = recording.inputs.flatMap((input) => {
    const [move, count = 1] = typeof input === 'string' ? input.split('*') : ['next'];
    return Array(Number(count)).fill(move);
  });
  let game = await createGame({ ...choice, seed: 7 });
  for (const [index, move] of moves.entries()) {
    const spare = index % 2 ? game.fork() : game;
    if (spare === game) game = game.fork();
    const choices = spare.moves();
    for (let i = 1; i <= 3 && !spare.over; i++)
      wreck(spare.step(choices[(index * i) % choices.length]));
    expect(game.state()).toEqual(trace[index]);
    expect(game.step(move)).toEqual(withoutHash(trace[index + 1]));
  }
  wreck(game.recording());
  expect(game.recording()).toEqual({ ...recording, assists: [] });
  expect(`${game.draw()}\n`).toBe(voltmaze('replay -', JSON.stringify(game.recording())).stdout);
});

test('lists the moves of the level', async () => {
  const moves = async (game, mode?) => (await createGame({ game, mode })).moves();
  expect(await moves('maze')).toEqual(['up', 'down', 'left', 'right', 'fire', 'wait']);
  const others = [moves('snake'), moves('snake', 'dual'), moves('shooter'), moves('duel')];
  expect((await Promise.all(others)).map(({ length }) => length)).toEqual([5, 25, 9, 12]);
});

test('goes on from a win by `next` or by a move, and a refused step changes nothing', async () => {
  const game = await createGame({ levels: CAMPAIGN, seed: 1 });
  const refuses = (move, words) => {
    const before = [game.state(), game.recording()];
    expect(() => game.step(move)).toThrow(words);
    expect([game.state(), game.recording()]).toEqual(before);
  };
  refuses('next', /only after a level is won; use up/);
  refuses(undefined, /undefined is not a move/);
  const states = WIN.map((move) => game.step(move));
  expect([states.map(({ tick }) => tick), states[2].status, game.over]).toEqual([
    [1, 2, 3],
    'won',
    false,
  ]);
  refuses('jump', /"jump" is not a move of maze; use up, down/);
  const other = game.fork();
  expect(other.step('next')).toMatchObject({ level: 2, tick: 0, map: ['....'] });
  for (const move of WIN) expect(game.step(move)).toEqual(other.step(move.toUpperCase()));
  expect([game.over, game.recording()]).toEqual([true, other.recording()]);
  for (const move of ['wait', 'next']) refuses(move, /the game is over \(won\)/);
});

test('takes levels in every form', async () => {
  const bytes = new Uint8Array(Buffer.from('\ufeffP,,E\r\n', 'utf16le'));
  const forms = [
    { MAP: ['p.r'] },
    [{ map: ['P.R'] }],
    '{ "map": ["P.R"], }',
    'P.R',
    bytes,
    bytes.buffer,
  ];
  for (const levels of forms) {
    const game = await createGame({ levels, seed: 1, legend: { E: 'robot' } });
    expect(game.state()).toMatchObject({ game: 'maze', robots: [{ x: 2, y: 0 }] });
    expect(game.recording().mode).toBe('custom');
  }
  const files = readdirSync('levels/duel').map((name) => readFileSync(`levels/duel/${name}`));
  const fromFiles = await createGame({ levels: files, seed: 1 });
  expect(fromFiles.recording()).toEqual((await createGame({ game: 'duel', seed: 1 })).recording());
});

test('plays, checks and solves a pack as the command does', async () => {
  const crate = {
    name: 'Push',
    puzzle: true,
    map: ['#####', '#PCU.', '#####'],
    pieces: { C: 'crate', U: 'pit' },
  };
  const pack = { format: 1, name: 'Two', levels: [crate, { puzzle: true, map: ['P..R'] }] };
  const { voltmaze } = workspace({ 'p.json': JSON.stringify(pack) });
  const solutions = await solve(pack);
  expect(solutions).toMatchObject([{ name: 'Push', turns: 4 }, { result: 'solved' }]);
  expect(solutions).toEqual(statesIn(voltmaze('solve p.json --json')));
  expect(await solve(crate, { maxStates: 2 })).toMatchObject([{ result: 'unknown' }]);
  await expect(solve([crate, 'P.R'])).rejects.toMatchObject({ problems: [{ file: 'level 2' }] });

  const recording = JSON.parse(voltmaze('run p.json --seed 1 --moves right*5 --record -').stdout);
  for (const levels of [pack, Buffer.from(JSON.stringify(pack))]) {
    const game = await createGame({ levels, seed: 1 });
    for (let i = 0; i < 5; i++) game.step('right');
    expect([game.state().level, game.recording()]).toEqual([2, recording]);
  }
  expect(await check({ ...pack, levels: [crate, { ...crate, solution: 'right' }] })).toMatchObject([
    { path: ['levels', 1, 'solution'] },
  ]);
  const snakes = await createGame({ game: 'snake', levels: { ...pack, levels: [{ width: 9 }] } });
  expect(snakes.state().game).toBe('snake');
});

test('a bad level throws, and is checked, with the place of each problem', async () => {
  const levels = [{ map: ['P.R'], rules: { lives: 0 } }, still('P.R'), 'P..\n.<R'];
  const problems = await check(levels);
  expect(problems).toMatchObject([
    { file: 'level 1', path: ['rules', 'lives'] },
    { file: 'level 3', line: 2, column: 2 },
  ]);
  expect(problems[0]).not.toHaveProperty('line');
  await expect(createGame({ levels })).rejects.toMatchObject({ problems });
  expect(await check(CAMPAIGN)).toEqual([]);
  const gap = { puzzle: true, map: ['#####', '#P.U.', '#####'], pieces: { U: 'pit' } };
  expect(await check(gap)).toMatchObject([{ message: expect.stringMatching(/cannot be won/) }]);
});

test.each([
  [{ game: 'chess' }, /the games are maze/],
  [{ mode: 'hard' }, /its modes are campaign/],
  [{ level: 999 }, /no level 999/],
  [{ seed: -1 }, /"seed".*0 to 4,294,967,295/],
  [{ seeds: 1 }, /did you mean "seed"/],
  ['maze', /as an object/],
  [{ levels: [] }, /empty/],
  [{ levels: 'P.E', legend: { E: 'crat' } }, /did you mean "crate"/],
  [{ levels: 7 }, /text or bytes/],
  [{ levels: 'P.R', mode: 'endless' }, /cannot go with/],
  [{ levels: 'P.R', game: 'snake' }, /a maze level, where the game is snake/],
])('refuses %o', async (options, words) => {
  await expect(createGame(options)).rejects.toThrow(words);
});

test('dropped forks are freed', () => {
  const script = `
    const game = await (await import('voltmaze')).createGame({ seed: 1 });
    const heapAfter = (count) => {
      for (let i = 0; i < count; i++) game.fork().step('fire');
      return gc(), process.memoryUsage().heapUsed;
    };
    const before = heapAfter(10_000);
    console.log((heapAfter(50_000) - before) / 50_000);`;
  const args = ['--expose-gc', '--input-type=module', '-e', script];
  const { stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(Number.parseFloat(stdout)).toBeLessThan(8); // bytes for each fork: less than one pointer
});

test('a fork with a seed keeps the position, and has the future of that seed', async () => {
  const levels = [{ map: ['P........R', '.........R'] }];
  const [one, two] = await Promise.all([1, 2].map((seed) => createGame({ levels, seed })));
  const [same, other] = [1, 2].map((seed) => one.fork({ seed }));
  for (let turn = 0; turn < 4; turn++)
    for (const game of [one, other, same, two]) game.step('wait');
  expect([same.recording(), other.state()]).toEqual([one.recording(), two.state()]);
  expect(one.state().robots).not.toEqual(two.state().robots);
  expect(() => other.fork().recording()).toThrow('no recording');
  expect(() => one.fork({ sed: 1 })).toThrow('did you mean "seed"');
  expect(() => one.step('wait', { hash: true })).toThrow('no option "hash"');
});

test('a fork with a seed buries the treasure anew, and its parent keeps its own', async () => {
  const options = { game: 'treasure', mode: 'blind-versus', seed: 1 };
  const [game, twin] = [await createGame(options), await createGame(options)];
  const boards = [game.fork({ seed: 2 }), game, twin].map((each) => {
    while (!each.over) each.step('quit');
    return each.state().board;
  });
  expect(boards[0]).not.toEqual(boards[1]);
  expect(boards[1]).toEqual(boards[2]);
});
