import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { Scratch } from '../../../../src/games/maze/rules/bot/scratch.ts';
import { formCrowd } from '../../../../src/games/maze/rules/crowd/crowd.ts';
import { maze } from '../../../../src/games/maze/rules/game.ts';
import { hordeLevel } from '../../../../src/games/maze/rules/horde.ts';
import { reindexBoard } from '../../../../src/games/maze/rules/reindex.ts';
import { robotAt, robotsOf } from '../../../../src/games/maze/rules/queries.ts';
import { count } from '../../../../src/grid/bit-grid.ts';
import { positionOf } from '../../../../src/grid/position.ts';
import { begin, perform, stepSystem, switchOff } from '../../../../src/kernel/actions.ts';
import { copyWorld, restoreCopy } from '../../../../src/kernel/copy.ts';
import { reserve } from '../../../../src/kernel/entities.ts';
import { hashWorld } from '../../../../src/kernel/hash.ts';
import { keepHistory } from '../../../../src/kernel/history.ts';
import { levelProblems } from '../../../../src/kernel/level.ts';
import { startRun } from '../../../../src/kernel/run.ts';
import { seek } from '../../../../src/kernel/seek.ts';
import { stateOf } from '../../../../src/kernel/state.ts';
import { dice, randomEdit, shuffleStorage } from '../../../contract/support.ts';
import { mixedLevel } from './mixes.ts';
import { MOVES, seeds } from './support.ts';

/** The maze, with `choose` setting its path whenever the indexes have been built. */
const onPath = (choose) => ({
  ...maze,
  *populate(world) {
    yield* maze.populate(world);
    choose(world);
  },
  reindex(world) {
    maze.reindex(world);
    choose(world);
  },
});

const alwaysCrowd = onPath((world) => reindexBoard(world, formCrowd));
const alwaysPlain = onPath((world) => reindexBoard(world, () => undefined));

const start = (game, level, seed = 1) =>
  startRun(game, { mode: 'custom', levels: [level], seed, start: 1 });

function anyLevel({ pick, below }) {
  const width = 1 + below(pick([8, 40]));
  const height = 1 + below(pick([8, 40]));
  return {
    scatter: { width, height, wallChance: pick([0, 0.02, 0.1]) },
    robots: Math.floor(width * height * pick([0.1, 0.3, 0.7])),
    rules: {
      lives: pick([3, 999, 999]),
      moveChance: pick([0.1, 0.5, 0.5, 1]),
      shootChance: pick([0, 0.5, 1]),
      ties: pick(['random', 'horizontal']),
      wallSense: pick([0, 0, 0, 0.5, 1]),
      hunterAfter: pick([0, 5]),
      friendlyFire: pick([false, true]),
      clearBonus: pick([0, 10]),
    },
  };
}

/** Does one random thing to both runs: an edit, a switch, a restore or, mostly, a turn system by system. */
function act(runs, random) {
  const { pick, below, oneIn } = random;
  const both = (action) => runs.forEach(action);
  if (oneIn(8)) {
    const edit = randomEdit(runs[0].world, random);
    expect(perform(runs[1], edit)).toBe(perform(runs[0], edit));
  } else if (oneIn(10)) {
    const off = maze.systems.map(({ name }) => name).filter(() => oneIn(5));
    both((run) => switchOff(run, off));
  } else if (oneIn(15)) {
    const position = below(runs[0].log.length + 1);
    both((run) => seek(run, position));
  } else if (oneIn(25)) {
    both(({ world }) => reserve(world, world.serial.length + 1));
  } else if (oneIn(30)) {
    both((run) => shuffleStorage(run, below(1000)));
  } else {
    const move = pick([...MOVES, 'fire']);
    both((run) => begin(run, move));
    while (runs[0].cursor !== undefined) {
      both((run) => stepSystem(run));
      expect(hashWorld(runs[1].world)).toBe(hashWorld(runs[0].world));
    }
  }
}

/** All that a view or a program can learn from a run. */
function seen(run) {
  const { cues, robots } = run.world;
  const cued = cues.map((cue) => JSON.stringify(cue)).sort();
  return JSON.stringify([stateOf(run), cued, robots.words]);
}

function misplacedRobots(world) {
  return robotsOf(world).filter((robot) => robotAt(world, positionOf(world, robot)) !== robot);
}

test.each(seeds(60))('both paths agree through edits, switches and restores: game %i', (seed) => {
  const random = dice(seed);
  let level;
  const among = {
    width: 16,
    height: 14,
    sparse: random.pick([2, 4]),
    robots: random.pick([30, 300]),
  };
  do level = seed <= 24 ? anyLevel(random) : mixedLevel(seed, { ...among, reactions: seed > 36 });
  while (levelProblems(maze, level).length > 0);
  const runs = [alwaysPlain, alwaysCrowd].map((game) => start(game, level, seed));
  for (const run of runs) keepHistory(run);
  for (let i = 0; i < 50; i++) {
    expect(runs.map(({ world }) => world.crowd !== undefined)).toEqual([false, true]);
    act(runs, random);
    expect(seen(runs[1])).toBe(seen(runs[0]));
    if (random.oneIn(5)) expect(misplacedRobots(runs[1].world)).toEqual([]);
  }
});

test('a horde takes the faster path by itself, and agrees with the plain one for a long game', () => {
  const level = { ...hordeLevel(4000), rules: { lives: 999 } };
  const [plain, fast] = [alwaysPlain, maze].map((game) => start(game, level));
  for (let turn = 0; turn < 100; turn++) {
    for (const run of [plain, fast]) perform(run, 'fire');
    expect(fast.world.events).toEqual(plain.world.events);
  }
  expect(seen(fast)).toBe(seen(plain));
  expect(misplacedRobots(fast.world)).toEqual([]);
  expect(count(fast.world.robots)).toBe(robotsOf(fast.world).length);
  expect(fast.world.crowd.ids.length).toBeLessThan(3100);
});

test('small worlds and scratch worlds take the plain path', () => {
  expect(start(maze, hordeLevel(50)).world.crowd).toBeUndefined();
  expect(start(maze, { ...hordeLevel(600), pieces: { T: 'tank' } }).world.crowd).toBeDefined();
  const { world } = start(maze, hordeLevel(600));
  const packed = start(maze, { scatter: { width: 40, height: 40 }, robots: 900 }).world;
  const scratch = Scratch.holding(maze.bot.see(packed)).world;
  expect(robotsOf(scratch).length).toBeGreaterThan(500);
  expect(scratch.crowd).toBeUndefined();
  expect(world.crowd).toBeDefined();
  world.dice = { decide: () => true, pick: () => -1 };
  maze.reindex(world);
  expect(world.crowd).toBeUndefined();
});

test('where WebAssembly is refused, a horde takes the plain path to the same end', () => {
  const fast = start(maze, hordeLevel(600));
  const refusal = vi.spyOn(WebAssembly, 'Instance').mockImplementation(function () {
    throw new WebAssembly.CompileError('refused');
  });
  const plain = start(maze, hordeLevel(600));
  refusal.mockRestore();
  for (const run of [plain, fast]) for (const move of MOVES) perform(run, move);
  expect([plain, fast].map(({ world }) => world.crowd !== undefined)).toEqual([false, true]);
  expect(seen(plain)).toBe(seen(fast));
});

test('if the crowd cannot have more memory in mid-game, the run goes on by the plain path', () => {
  const [plain, fast] = [alwaysPlain, maze].map((game) => start(game, hordeLevel(600)));
  const refusal = vi.spyOn(WebAssembly, 'Memory').mockImplementation(function () {
    throw new RangeError('out of memory');
  });
  reserve(fast.world, 5000);
  for (const run of [plain, fast]) for (const move of MOVES) perform(run, move);
  refusal.mockRestore();
  expect([fast.world.crowd, seen(fast)]).toEqual([undefined, seen(plain)]);
});

test('a crowd that copies are put back into agrees with the plain path', () => {
  const level = mixedLevel(3, { width: 30, height: 30, robots: 400, reactions: true });
  const runs = [alwaysPlain, maze].map((game) => start(game, level));
  const copies = runs.map(({ world }) => [copyWorld(world)]);
  const { below, pick } = dice(1);
  for (let turn = 0; turn < 40; turn++) {
    const [back, move] = [below(turn + 1), pick(MOVES)];
    runs.forEach((run, i) => {
      restoreCopy(maze, run.world, copies[i][back]);
      perform(run, move);
      copies[i].push(copyWorld(run.world));
    });
    expect(seen(runs[1])).toBe(seen(runs[0]));
  }
  expect(runs[1].world.crowd).toBeDefined();
});

test('the WebAssembly was built from the source as it is; `npm run build:wasm` builds it again', () => {
  const read = (name) => readFileSync(`src/games/maze/rules/crowd/${name}`, 'utf8');
  const source = read('assembly/steps.ts').replaceAll('\r\n', '\n');
  expect(read('steps.wasm.ts')).toContain(createHash('sha256').update(source).digest('hex'));
});
