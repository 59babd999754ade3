// Scrubbing, undo and the history's bounds.
import { describe, expect, test } from 'vitest';
import { maze } from '../../src/games/maze/rules/game.ts';
import { treasure } from '../../src/games/treasure/rules/game.ts';
import {
  advance,
  begin,
  finishTick,
  perform,
  stepSystem,
  switchOff,
} from '../../src/kernel/actions.ts';
import { hashing, hashWorld } from '../../src/kernel/hash.ts';
import { CHECKPOINT_EVERY, keepHistory } from '../../src/kernel/history.ts';
import { complete } from '../../src/kernel/job.ts';
import { LIMITS } from '../../src/kernel/limits.ts';
import { startRun } from '../../src/kernel/run.ts';
import { finishSeek, redo, seek, seekWithinTick, undo, undoing } from '../../src/kernel/seek.ts';
import { snapshotBytes } from '../../src/kernel/snapshot.ts';
import { stateOf, unrankedReasons } from '../../src/kernel/state.ts';
import { shippedLevels } from '../../src/server/shipped.ts';
import { dice, mover, randomEdit, switchAtRandom } from '../contract/support.ts';
import { board, make, MOVES, start } from '../games/maze/rules/support.ts';

const { campaign } = await shippedLevels(maze);
const WALKS = ['up', 'down', 'left', 'right', 'wait'];
/** A room whose robots outlast any run: they avoid the walls, and nobody shoots them. */
const LASTING = { room: [83, 49], robots: 24, rules: { lives: LIMITS.amount, wallSense: 1 } };

function rewindable(run, budget?) {
  keepHistory(run, budget);
  return run;
}

/** The ticks that `run` plays in order to reach `position`. */
function ticksToReach(run, position) {
  let ticks = 0;
  run.probe = (system, world) => {
    if (system.name === 'input') ticks++;
    system.run(world);
  };
  seek(run, position);
  return ticks;
}

const bytesHeld = ({ history }) =>
  history.checkpoints.reduce((sum, { snapshot }) => sum + snapshotBytes(snapshot), 0);

test('scrubbing through toggles, edits and level changes finds every state again', () => {
  const levels = campaign.map((level) => ({ ...level, rules: { lives: 99 } }));
  const run = rewindable(startRun(maze, { mode: 'custom', levels, seed: 5, start: 1 }));
  const random = dice(5);
  const move = mover(maze, MOVES, random);
  const seen = [[stateOf(run), run.off]];
  for (let action = 0; action < 1500; action++) {
    const edit = { ...randomEdit(run.world, random), value: 2 + random.below(3) };
    if (random.oneIn(30)) switchAtRandom(run, random, 9);
    else if (random.oneIn(20) && edit.field !== 'lives') perform(run, edit);
    else move(run);
    seen[run.position] = [stateOf(run), run.off];
  }
  expect(run.world.levelNumber).toBeGreaterThan(2);
  const kinds = new Set(run.log.map((action) => action.type));
  expect(kinds).toEqual(new Set([undefined, 'switch', 'edit', 'advance']));
  for (let i = 0; i < 150; i++) {
    const position = random.below(seen.length);
    seek(run, position);
    expect([stateOf(run), run.off]).toEqual(seen[position]);
  }
});

test('playing on from an earlier tick forgets the old future, checkpoints and all', () => {
  const run = rewindable(start(LASTING));
  make(run, 'wait*200');
  seek(run, 10);
  make(run, 'up*190');
  seek(run, 0);
  seek(run, Infinity);
  expect(stateOf(run)).toEqual(make(start(LASTING), 'wait*10 up*190'));
});

test('a run with no history is rewound from its start', () => {
  const run = start(LASTING);
  const early = make(run, 'up left');
  make(run, 'wait*9');
  seek(run, 2);
  expect(stateOf(run)).toEqual(early);
});

describe('inside a tick', () => {
  const level = board('P....R', { moveChance: 1 });

  test('any point between two systems can be reached again', () => {
    const run = rewindable(start(level));
    make(run, 'wait fire');
    const between = [1, 3, 4].map((systems) => {
      seekWithinTick(run, 1, systems);
      const { shots, robots } = stateOf(run);
      return [shots[0].x, robots[0].x];
    });
    expect(between).toEqual([
      [0, 4],
      [0, 3],
      [1, 3],
    ]);
  });

  test('no other action is taken, and a toggle waits for the end', () => {
    const run = start(level);
    begin(run, 'wait');
    stepSystem(run);
    switchOff(run, ['robot-move']);
    expect([perform(run, 'fire'), run.off]).toEqual([false, []]);
    finishTick(run);
    expect(run.off).toEqual(['robot-move']);
    expect(make(run, 'wait').robots[0].x).toBe(4);
  });
});

describe('undo and redo', () => {
  test('go a move at a time, bring back the same luck, and leave the run unranked', () => {
    const run = rewindable(
      startRun(maze, { mode: 'campaign', levels: campaign, seed: 1, start: 1 }),
    );
    expect([undo(run), unrankedReasons(run)]).toEqual([false, []]);
    const [first, second] = [make(run, 'fire'), make(run, 'wait')];
    expect([undo(run), stateOf(run)]).toEqual([true, first]);
    expect([redo(run), stateOf(run), redo(run)]).toEqual([true, second, false]);
    undo(run);
    expect(make(run, 'wait')).toEqual(second);
    expect(unrankedReasons(run)).toEqual(['used undo']);
  });

  test('cross the start of a level', () => {
    const levels = [board('P.'), board('P..R')];
    const run = rewindable(startRun(maze, { mode: 'custom', levels, seed: 1, start: 1 }));
    const won = make(run, 'left');
    advance(run);
    undo(run);
    expect(stateOf(run)).toEqual(won);
  });

  test("take back the computer's reply with the player's move", async () => {
    const { clues: levels } = await shippedLevels(treasure);
    const run = rewindable(startRun(treasure, { mode: 'clues', levels, seed: 2, start: 1 }));
    const bot = treasure.bot.create();
    perform(run, bot.choose(treasure.bot.see(run.world)));
    while (treasure.pace(run.world) > 0) perform(run, 'wait');
    const replied = run.position;
    expect(replied).toBeGreaterThan(1);
    expect([undo(run), run.position, redo(run), run.position]).toEqual([true, 0, true, replied]);
  });
});

describe('the history', () => {
  test(
    'in 100,000 ticks stays within its budget, and reaches any tick in under 500 turns',
    { tags: ['soak'] },
    () => {
      const run = rewindable(start(LASTING));
      const random = dice(1);
      const hashes = new Map();
      while (run.ticks < 100_000 && perform(run, random.pick(WALKS))) {
        if (run.position % 1999 === 0) hashes.set(run.position, hashWorld(run.world));
      }
      expect(run.ticks).toBe(100_000);
      expect(bytesHeld(run)).toBe(run.history.bytes);
      expect(run.history.bytes).toBeLessThanOrEqual(LIMITS.historyBytes);
      const kept = [...run.history.checkpoints.map(({ position }) => position), run.position];
      expect(Math.max(...kept.slice(1).map((position, i) => position - kept[i]))).toBeLessThan(500);
      for (const [position, hash] of [...hashes].reverse()) {
        expect(ticksToReach(run, position)).toBeLessThan(CHECKPOINT_EVERY);
        expect(hashWorld(run.world)).toBe(hash);
      }
    },
  );

  test('under a small budget thins evenly, and still reaches every tick', () => {
    const run = rewindable(start(LASTING), 40_000);
    const early = make(run, 'wait*777');
    for (let i = 0; i < 40; i++) {
      make(run, 'wait*64');
      expect(bytesHeld(run)).toBeLessThanOrEqual(40_000);
    }
    expect(run.history.stride).toBeGreaterThan(CHECKPOINT_EVERY);
    expect(ticksToReach(run, 777)).toBeLessThan(run.history.stride);
    expect(stateOf(run)).toEqual(early);
  });

  test('under a budget too small for one checkpoint, replays from the start', () => {
    const run = rewindable(start(LASTING), 10);
    const early = make(run, 'wait*70');
    make(run, 'wait*100');
    expect(run.history.checkpoints).toHaveLength(1);
    expect([ticksToReach(run, 70), stateOf(run)]).toEqual([70, early]);
  });
});

const LARGE = { scatter: { width: 400, height: 400 }, robots: 40_000, rules: { lives: 99 } };

test("a large world is hashed in steps, to the first release's hash", () => {
  const run = startRun(maze, { mode: 'custom', levels: [LARGE], seed: 1, start: 1 });
  perform(run, 'fire');
  const job = hashing(run.world);
  expect(job.next().done).toBe(false);
  expect(complete(job)).toBe('ad5524f69ee38a62');
});

test('an undo of a large world comes in many steps, and takes no action until it has arrived', () => {
  const run = rewindable(startRun(maze, { mode: 'custom', levels: [LARGE], seed: 1, start: 1 }));
  perform(run, 'fire');
  const hash = hashWorld(run.world);
  perform(run, 'fire');
  run.pendingSeek = undoing(run);
  const steps = Array.from({ length: 5 }, () => run.pendingSeek.next());
  expect(steps.map(({ done }) => done)).toEqual(Array(5).fill(false));
  const shares = steps.map(({ value }) => value);
  expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
  expect(run.world.tick).toBe(2);
  expect(perform(run, 'wait')).toBe(false);
  finishSeek(run);
  expect([run.position, run.log.length, hashWorld(run.world)]).toEqual([1, 2, hash]);
  expect(perform(run, 'wait')).toBe(true);
});
