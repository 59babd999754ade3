import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { maze } from '../../../src/games/maze/rules/game.ts';
import { hordeLevel } from '../../../src/games/maze/rules/horde.ts';
import { advance, perform, switchOff } from '../../../src/kernel/actions.ts';
import { hashWorld } from '../../../src/kernel/hash.ts';
import { keepHistory } from '../../../src/kernel/history.ts';
import { startRun } from '../../../src/kernel/run.ts';
import { changeLogIn } from '../../../src/shell/overlay/change-log.ts';
import { entitiesOn, selected, selectSquare } from '../../../src/shell/overlay/inspect.ts';
import { censusOf, countMatches } from '../../../src/shell/overlay/queries.ts';
import * as stepping from '../../../src/shell/overlay/stepping.ts';
import {
  createProfiler,
  MOST_COMPARED,
  startProfiling,
} from '../../../src/shell/overlay/profiler.ts';

const STILL = { moveChance: 0, shootChance: 0 };
const CORRIDOR = { map: ['#####', '.P.R#', '#####'], rules: STILL };

function watched(...levels) {
  const run = startRun(maze, { mode: 'custom', levels, seed: 7, start: 1 });
  const profiler = createProfiler(maze);
  keepHistory(run);
  startProfiling(profiler, run);
  return { run, log: (name) => changeLogIn(profiler, run.world, name) };
}

/** Two levels, with a switch and an edit. Returns the run, and its hash at the end of each tick. */
function eventful() {
  const { run, log } = watched(CORRIDOR, { room: [1, 0], rules: { lives: 500 } });
  const hashes = [];
  const serial = entitiesOn(run.world, { x: 1, y: 1 }, 1)[0].serial;
  perform(run, { type: 'edit', serial, component: 'Player', field: 'lives', value: 400 });
  for (const move of ['fire', 'wait', 'left', 'left', ...Array(140).fill('fire')]) {
    if (run.ticks === 70) switchOff(run, ['robot-move']);
    hashes.push(hashWorld(run.world));
    advance(run);
    expect(perform(run, move)).toBe(true);
  }
  return { run, log, hashes: [...hashes, hashWorld(run.world)] };
}

describe('what a system changed', () => {
  test('is told entity by entity, with its events and score', () => {
    const { run, log } = watched(CORRIDOR);
    perform(run, 'fire');
    expect(log('input')).toMatchObject({ phrases: ['Shot added'], emitted: ['player-fired'] });
    expect(log('robot-move').entities).toEqual([]);
    expect(log('shot-advance').entities[0].notes).toContain('Position.x 1 → 2');
    perform(run, 'wait');
    expect(log('collision').phrases).toEqual(
      expect.arrayContaining(['Robot removed', 'Shot removed']),
    );
    expect(log('scoring').phrases).toContain('score +10');
  });

  test('is told by component in a world too large to compare', () => {
    const { run, log } = watched(hordeLevel(MOST_COMPARED + 1000));
    perform(run, 'fire');
    expect(log('robot-move')).toMatchObject({
      compared: false,
      phrases: ['Position, Step changed'],
    });
    expect(log('input').phrases).toEqual(['1 added', 'Position, Shot changed']);
    expect(log('exit-wrap').phrases).toEqual([]);
  });

  test('is never left over from another tick', () => {
    const { run, log } = watched(CORRIDOR);
    perform(run, 'fire');
    switchOff(run, ['input']);
    perform(run, 'fire');
    expect(log('input')).toBeUndefined();
    stepping.scrubTo(run, 1);
    expect(log('input').emitted).toEqual(['player-fired']);
    stepping.scrubTo(run, 0);
    expect(log('input')).toBeUndefined();
  });
});

describe('time travel', () => {
  test('scrubbing reaches every tick, through levels, switches and edits', () => {
    const { run, hashes } = eventful();
    expect(stepping.timelineOf(run).marks.map(({ tick }) => tick)).toEqual([0, 4, 70]);
    const reaches = (tick) => {
      stepping.scrubTo(run, tick);
      expect([run.ticks, hashWorld(run.world)]).toEqual([tick, hashes[tick]]);
    };
    fc.assert(fc.property(fc.nat(144), reaches), { seed: 2, examples: [[4], [70], [144], [0]] });
  });

  test('any walk back and forth leads on to the same end', () => {
    const { run, hashes } = eventful();
    const { systemBack, systemForward, tickBack, tickForward } = stepping;
    const ways = fc.constantFrom(systemBack, systemForward, tickBack, tickForward);
    const holds = (start, walk) => {
      stepping.scrubTo(run, start);
      for (const way of walk) way(run);
      for (let i = 0; i < 150; i++) stepping.tickForward(run);
      expect(hashWorld(run.world)).toBe(hashes[144]);
    };
    const starts = fc.constantFrom(0, 4, 5, 63, 70, 144);
    fc.assert(fc.property(starts, fc.array(ways, { size: 'medium' }), holds), {
      seed: 2,
      numRuns: 30,
    });
  });

  test('stepping back passes through the states that stepping forward did', () => {
    const { run } = watched({ room: [0, 0] });
    const moment = () => [run.cursor, hashWorld(run.world)];
    const seen = [];
    for (let i = 0; i < 14; i++) {
      seen.push(moment());
      stepping.systemForward(run, () => 'fire');
    }
    expect([run.ticks, [...run.assists]]).toEqual([2, []]);
    for (const earlier of seen.reverse()) {
      stepping.systemBack(run);
      if (run.cursor === 0) stepping.systemBack(run);
      expect(moment()).toEqual(earlier);
    }
    expect([...run.assists]).toEqual(['undo']);
  });
});

test('the inspector counts components, and follows what was picked', () => {
  const { run } = watched(CORRIDOR);
  expect(
    Object.fromEntries(
      Object.keys(run.world.specs).map((name) => [name, countMatches(censusOf(run.world), [name])]),
    ),
  ).toMatchObject({
    Position: 13,
    Wall: 11,
    Robot: 1,
  });
  const selection = selectSquare(run.world, { x: 1, y: 1 }, 1);
  perform(run, 'right');
  expect(selected(run.world, selection, 1)).toMatchObject([
    { components: { Position: { x: 2, y: 1 } } },
  ]);
});
