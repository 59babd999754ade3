// Moves as text, edits, recordings, saves and what makes a run unranked.
import { describe, expect, test } from 'vitest';
import { hordeLevel } from '../../src/games/maze/rules/horde.ts';
import { maze } from '../../src/games/maze/rules/game.ts';
import { catalogue } from '../../src/games/rules.ts';
import { perform, switchOff } from '../../src/kernel/actions.ts';
import { botFor } from '../../src/kernel/autoplay.ts';
import { refuseEdit } from '../../src/kernel/edit.ts';
import { dailySeed } from '../../src/kernel/game.ts';
import { keepHistory } from '../../src/kernel/history.ts';
import { complete } from '../../src/kernel/job.ts';
import { readMoves } from '../../src/kernel/moves.ts';
import { readRecording, record } from '../../src/kernel/recording.ts';
import { loadGame, mismatch, replay } from '../../src/kernel/replay.ts';
import { startRun } from '../../src/kernel/run.ts';
import { resumeRun, saveRun } from '../../src/kernel/save.ts';
import { redo, undo } from '../../src/kernel/seek.ts';
import { compareStandings, stateOf, unrankedReasons } from '../../src/kernel/state.ts';
import { board, make, start } from '../games/maze/rules/support.ts';

const ROOM = { room: [0, 0], rules: { lives: 50 } };
const edit = (serial, component, field, value) => ({
  type: 'edit',
  serial,
  component,
  field,
  value,
});

function played(moves = 'fire*3 up wait*2') {
  const run = start(ROOM);
  make(run, moves);
  return run;
}

describe('moves as text', () => {
  test('are split by spaces, commas or lines, in either case, with repeats', () => {
    expect(readMoves(maze, ' Up*2,fire\r\nwait * 3\n')).toEqual([
      { move: 'up', count: 2 },
      { move: 'fire', count: 1 },
      { move: 'wait', count: 3 },
    ]);
  });

  test.each([
    ['up jump', 'move 2, "jump", is not a move of maze; use up, down'],
    ['up*two', 'needs a whole number after the *'],
    ['up*-1', 'needs a whole number after the *'],
    ['up*9000000 up*9000000', 'over the limit of 10,000,000'],
  ])('%s is refused', (text, message) => {
    expect(() => readMoves(maze, text)).toThrow(message);
  });
});

describe('an edit', () => {
  // The player is 1, the wall 2, and the robots 3 and 4.
  const level = board('P#.RR');

  test('takes effect in the rules at once', () => {
    const run = start(level);
    expect(perform(run, edit(3, 'Position', 'x', 1))).toBe(true);
    expect(make(run, 'wait').events).toMatchObject([{ id: 3, cause: 'wall' }]);
    perform(run, edit(2, 'Position', 'x', 2));
    expect(make(run, 'right').lives).toBe(3);
  });

  test.each([
    [edit(9, 'Position', 'x', 0), 'There is no entity 9.'],
    [edit(2, 'Player', 'lives', 1), 'Entity 2 has no Player.lives.'],
    [edit(1, 'constructor', 'name', 1), 'Entity 1 has no constructor.name.'],
    [edit(1, 'Player', 'facing', 0), 'Player.facing must be a whole number from 1 to 4.'],
    [edit(1, 'Position', 'x', NaN), 'must be a whole number'],
    [edit(1, 'Player', 'lives', 1.5), 'Lives are a whole number.'],
    [edit(3, 'Position', 'x', 4), 'Another robot is on that square.'],
    [edit(2, 'Position', 'y', 1), 'A wall must stay on the board.'],
  ])('%j is refused, and changes nothing', (change, reason) => {
    const run = start(level);
    expect(refuseEdit(run, change)).toContain(reason);
    expect([perform(run, change), run.log]).toEqual([false, []]);
  });
});

describe('a recording', () => {
  const recording = record(played());
  const verdict = (changes) => {
    const altered = readRecording({ ...recording, ...changes });
    return mismatch(replay(maze, altered), altered);
  };

  test('holds its inputs run-length coded, without what was undone', () => {
    expect(recording.inputs).toEqual(['fire*3', 'up', 'wait*2']);
    const run = played();
    undo(run);
    expect(record(run)).toMatchObject({ inputs: ['fire*3', 'up', 'wait'], assists: ['undo'] });
  });

  test('replays to its hash, and says why if it does not', () => {
    expect(verdict({})).toBeUndefined();
    expect(verdict({ seed: 2 })).toContain('altered or damaged');
    expect(verdict({ seed: 2, rulesVersion: 99 })).toContain('the rules have changed');
  });

  test('with moves after the end is no true one', () => {
    const run = start(board('P.'));
    make(run, 'left');
    expect(verdict({ ...record(run), inputs: ['left*4'] })).toContain('3 of the moves come after');
  });

  test.each([
    [{ format: 2 }, 'update Voltmaze'],
    [{ hash: undefined }, 'hash'],
    [{ inputs: [7] }, 'inputs.0: must be a move'],
    [{ inputs: ['jump'] }, 'not a move of maze'],
    [{ levels: [{ map: ['###'] }] }, 'level 1: map: the board has no opening'],
  ])('with %j is refused', (changes, message) => {
    expect(() => verdict(changes)).toThrow(message);
  });

  test('of an unknown game names the known ones', async () => {
    await expect(loadGame(catalogue, 'toString')).rejects.toThrow('the games are maze');
  });
});

describe('a save', () => {
  test('opens where it left off, and can be undone past its checkpoint', () => {
    const run = complete(resumeRun(maze, saveRun(played())));
    expect(stateOf(run)).toEqual(stateOf(played()));
    undo(run);
    expect(stateOf(run)).toEqual(stateOf(played('fire*3 up wait')));
  });

  test('keeps what was undone for redo, unless that is damaged', () => {
    const before = played();
    undo(before);
    undo(before);
    const save = saveRun(before);
    const run = complete(resumeRun(maze, save));
    expect(stateOf(run)).toEqual(stateOf(before));
    expect([redo(run), redo(run), redo(run)]).toEqual([true, true, false]);
    expect(stateOf(run)).toEqual(stateOf(played()));
    expect(redo(complete(resumeRun(maze, { ...save, undone: ['jump'] })))).toBe(false);
  });

  test('opens from its checkpoint after the rules have changed', () => {
    const corrected = { ...maze, rulesVersion: 2, systems: maze.systems.slice(0, 1) };
    expect(stateOf(complete(resumeRun(corrected, saveRun(played()))))).toEqual(stateOf(played()));
  });

  test('opens from its moves if its checkpoint was altered, and is refused if they were too', () => {
    const save = saveRun(played());
    save.checkpoint.snapshot.components[0].fields.x[0]++;
    expect(stateOf(complete(resumeRun(maze, save)))).toEqual(stateOf(played()));
    save.recording.inputs[0] = 'wait*3';
    expect(() => complete(resumeRun(maze, save))).toThrow('altered or damaged');
  });

  test('of a large world uses the checkpoint that is there, and replays the rest', () => {
    const run = start(hordeLevel(20_000));
    keepHistory(run);
    const { hash } = make(run, 'fire*2');
    const save = saveRun(run);
    expect(save.checkpoint).toBe(run.history.checkpoints[0]);
    expect(stateOf(complete(resumeRun(maze, save))).hash).toBe(hash);
  });
});

describe('ranking', () => {
  const open = (plan = {}) =>
    startRun(maze, { mode: 'campaign', levels: [ROOM, ROOM], seed: 1, start: 1, ...plan });

  test('a plain run is ranked, and any other says why not', () => {
    expect(unrankedReasons(open())).toEqual([]);
    expect(unrankedReasons(open({ start: 2 }))).toEqual(['did not start on the first level']);
    expect(unrankedReasons(open({ mode: 'custom' }))).toEqual(['is not on the shipped levels']);
    const run = open();
    botFor(run)();
    switchOff(run, ['scoring']);
    switchOff(run, []);
    perform(run, edit(1, 'Player', 'lives', 9));
    expect(unrankedReasons(run)).toEqual(['used the bot', 'switched systems off', 'edited values']);
  });

  test('standings go by their first difference', () => {
    const best = [
      [20, 1, -9],
      [10, 3, -50],
      [10, 2, -5],
      [10, 2, -6],
    ];
    expect(best.toReversed().sort(compareStandings)).toEqual(best);
  });

  test("a day's seed is its date", () => {
    expect(dailySeed('2026-01-31T23:59:59.000Z')).toBe(20260131);
  });
});
