// What the kernel asks of every game, as tests.
import { describe, expect, test } from 'vitest';
import { begin, finishTick, perform, stepSystem, switchOff } from '../../src/kernel/actions.ts';
import { hashWorld } from '../../src/kernel/hash.ts';
import { keepHistory, takeCheckpoint } from '../../src/kernel/history.ts';
import { complete } from '../../src/kernel/job.ts';
import { levelProblems } from '../../src/kernel/level.ts';
import { readRecording, record } from '../../src/kernel/recording.ts';
import { mismatch, replay } from '../../src/kernel/replay.ts';
import { startRun } from '../../src/kernel/run.ts';
import { resumeRun, saveRun } from '../../src/kernel/save.ts';
import { restoreCheckpoint, seek } from '../../src/kernel/seek.ts';
import { stateOf } from '../../src/kernel/state.ts';
import { dice, mover, randomEdit, shuffleStorage, switchAtRandom } from './support.ts';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

/**
 * Declares the contract's tests for `game`, given the level files of each of its `modes`,
 * some of its `moves`, and how many `ticks` make a fair stretch of play.
 */
export function describeContract(game, { modes, moves, ticks = 150 }) {
  describe(`${game.id} keeps the contract`, () => {
    test('its systems have names of their own and summaries, and its moves read as themselves', () => {
      const names = game.systems.map(({ name }) => name);
      expect(new Set(names).size).toBe(names.length);
      for (const { summary } of game.systems) expect(summary).toMatch(/\w.*\.$/);
      expect(moves.map((move) => game.readMove(move))).toEqual(moves);
      expect(game.readMove('no such move')).toBeUndefined();
    });

    describe.each(game.modes.map(({ id }) => id))('%s', (mode) => {
      const levels = modes[mode];
      // Different seeds start on different levels, the last among them.
      const open = (seed) =>
        startRun(game, { mode, levels, seed, start: 1 + ((seed * 3) % levels.length) });
      const played = (seed) => play(open(seed), game, moves, ticks);

      test('every shipped level loads, shows a state of plain JSON, and draws', () => {
        levels.forEach((level, index) => {
          expect(levelProblems(game, level, index + 1)).toEqual([]);
          const run = startRun(game, { mode, levels, seed: 1, start: index + 1 });
          const state = stateOf(run);
          expect(state).toMatchObject({ game: game.id, tick: 0, status: 'playing', events: [] });
          expect(throughJson(state)).toEqual(state);
          expect(game.draw(run.world).join('')).not.toBe('');
        });
      });

      test('the same inputs give the same state on every tick, whatever the order of storage', () => {
        const { run, states } = played(3);
        const again = open(3);
        run.log.forEach((action, i) => {
          if (i % 7 === 0) shuffleStorage(again, i);
          perform(again, action);
          expect(stateOf(again)).toEqual(states[i + 1]);
        });
        expect(new Set(states.map(({ hash }) => hash)).size).toBe(states.length);
        const emitted = states.flatMap(({ events }) => events.map(({ type }) => type));
        expect(game.eventTypes).toEqual(expect.arrayContaining([...new Set(emitted)]));
      });

      test('a snapshot restored mid-game, in a new run, goes on identically', () => {
        const { run, states } = played(2);
        const middle = run.log.length >> 1;
        seek(run, middle);
        const other = open(2);
        complete(restoreCheckpoint(other, structuredClone(takeCheckpoint(run))));
        expect(stateOf(other)).toEqual(states[middle]);
        other.log = run.log.slice(0, middle);
        for (const action of run.log.slice(middle)) {
          perform(other, action);
          expect(stateOf(other)).toEqual(states[other.position]);
        }
      });

      test('a tick stepped a system at a time, and looked at in between, ends the same', () => {
        const { run, states } = played(1);
        const stepped = open(1);
        for (const action of run.log.slice(0, 40)) {
          begin(stepped, action);
          for (; stepped.cursor !== undefined; stepSystem(stepped)) stateOf(stepped);
          finishTick(stepped);
          expect(stateOf(stepped)).toEqual(states[stepped.position]);
        }
      });

      test('any set of systems may be switched off', () => {
        const names = game.systems.map(({ name }) => name);
        const random = dice(5);
        const sets = [
          names,
          ...names.map((name) => [name]),
          ...names.map(() => names.filter(() => random.oneIn(2))),
        ];
        sets.forEach((off, seed) => {
          const run = open(seed);
          const turns = (count) =>
            Array.from({ length: count }, () => perform(run, random.pick(moves)));
          turns(random.below(ticks / 4));
          switchOff(run, off);
          turns(ticks / 2);
          expect(throughJson(stateOf(run))).toEqual(stateOf(run));
          switchOff(run, []);
          turns(10);
          expect(throughJson(stateOf(run))).toEqual(stateOf(run));
        });
      });

      test.each([1, 2, 3])(
        'with toggles and edits (seed %i), any tick can be reached, replayed and saved',
        (seed) => {
          const { run, states } = play(open(seed), game, moves, ticks, meddle);
          const random = dice(seed);
          for (let i = 0; i < 12; i++) {
            const position = random.below(states.length);
            seek(run, position);
            expect(stateOf(run)).toEqual(states[position]);
          }
          seek(run, run.log.length);
          const recording = readRecording(throughJson(record(run)));
          expect(mismatch(replay(game, recording), recording)).toBeUndefined();
          const resumed = complete(resumeRun(game, structuredClone(saveRun(run))));
          expect(hashWorld(resumed.world)).toBe(states.at(-1).hash);
        },
      );
    });
  });
}

/** Now and then switches systems of `run`, or edits a value, in place of a move. */
function meddle(run, random) {
  if (random.oneIn(25)) switchAtRandom(run, random);
  else if (random.oneIn(6)) perform(run, randomEdit(run.world, random));
}

/** Plays up to `ticks` actions in `run`, with history. Returns it, and its state after each number of actions. */
function play(run, game, moves, ticks, before = (_run, _random) => {}) {
  const random = dice(run.plan.seed);
  const move = mover(game, moves, random);
  const states = [stateOf(run)];
  keepHistory(run);
  while (run.position < ticks) {
    before(run, random);
    if (run.position < states.length && !move(run)) break;
    states.push(stateOf(run));
  }
  return { run, states };
}
