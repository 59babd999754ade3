// Each row of the table of meetings: on one square, and halfway.
import { describe, expect, test } from 'vitest';
import { switchOff } from '../../../../src/kernel/actions.ts';
import { after, at, board, eventsOf, make, start, types } from './support.ts';

const MOVING = { moveChance: 1 };
const FIRING = { shootChance: 1 };
const hits = (state) => eventsOf(state, 'player-hit').map(({ cause }) => cause);

/** The state after a robot on `map` has fired once, in a turn of `first`, and `rest` has been played. */
function afterOneShot(map, first, rest, rules = {}) {
  const run = start(board(map, { ...FIRING, ...rules }));
  make(run, first);
  switchOff(run, ['shoot-decision']);
  return make(run, rest);
}

describe('shot and shot', () => {
  test.each([
    ['on one square', 'P...R'],
    ['halfway', 'P..R'],
  ])('both vanish %s', (_, map) => {
    const state = afterOneShot(map, 'fire', 'wait');
    expect(state).toMatchObject({ shots: [], lives: 3, score: 0 });
    expect(types(state)).toEqual(['shots-cancelled']);
  });

  test("two of the player's own cancel", () => {
    const wrapped = after(board('P........ ........R'), 'fire left fire wait wait');
    expect(wrapped.shots).toEqual([]);
    expect(types(wrapped)).toEqual(['shots-cancelled']);
  });

  test("two of the robots' cancel", () => {
    const run = start(board('P....R', FIRING));
    switchOff(run, ['shot-advance']);
    expect(make(run, 'wait').shots).toHaveLength(1);
    expect(make(run, 'wait').shots).toEqual([]);
  });

  test('shots that follow each other do not meet', () => {
    expect(after(board('P.....'), 'fire*3').shots.map(at)).toEqual([
      [3, 0],
      [2, 0],
      [1, 0],
    ]);
  });
});

describe('player shot and robot', () => {
  test.each([
    ['standing', 'P.R', {}, 2],
    ['stepping onto its square', 'P...R', MOVING, 2],
    ['swapping squares with it', 'P..R', MOVING, 1],
  ])('the shot vanishes, and kills a robot %s', (_, map, rules, x) => {
    const state = after(board(map, rules), 'fire wait');
    expect(state).toMatchObject({ shots: [], robots: [], score: 10, lives: 3 });
    expect(state.events).toEqual([{ type: 'robot-died', id: 2, cause: 'shot', x, y: 0 }]);
  });

  test('a robot shot halfway never reaches the player', () => {
    expect(after(board('PR', MOVING), 'fire')).toMatchObject({ robots: [], lives: 3 });
  });

  test('a shot spent halfway does not kill the robot behind', () => {
    const state = after(board('PRR.', MOVING), 'fire');
    expect(state.robots.map(at)).toEqual([[2, 0]]);
  });

  test('meetings on one square take effect together: the shots cancel, and the robot dies', () => {
    const state = after(board('P.R', { ...MOVING, ...FIRING }), 'fire');
    expect(state).toMatchObject({ robots: [], shots: [], score: 10, lives: 3 });
    expect(types(state)).toContain('shots-cancelled');
  });
});

describe('walls', () => {
  test('a robot dies on a wall, and the event gives that square', () => {
    const state = after(board('P..#R', MOVING), 'wait');
    expect(state.events).toEqual([{ type: 'robot-died', id: 3, cause: 'wall', x: 3, y: 0 }]);
    expect(state).toMatchObject({ robots: [], score: 10 });
  });

  test('a robot that meets a wall and a shot at once dies once, by the wall', () => {
    const state = after(board('P#R', MOVING), 'fire');
    expect(eventsOf(state, 'robot-died')).toMatchObject([{ cause: 'wall' }]);
    expect(state.score).toBe(10);
  });

  test('deaths are told in the order of the ids', () => {
    const state = after(board('R#......#R ....P..... R#......#R', MOVING), 'wait');
    expect(state.events.map(({ id }) => id)).toEqual([6, 7, 8, 9]);
  });

  test('a shot of either side vanishes on a wall, and the wall stays', () => {
    expect(after(board('P#.#R', FIRING), 'fire').shots).toEqual([]);
    expect(hits(after(board('P#.'), 'fire right'))).toEqual(['wall']);
  });
});

describe('the player', () => {
  test.each([
    ['on one square', 'P.R', 'wait'],
    ['halfway', 'P.R', 'right'],
  ])('is hit by a robot shot %s', (_, map, move) => {
    const state = afterOneShot(map, 'wait', move, { lives: 1 });
    expect(hits(state)).toEqual(['shot']);
    expect(state.shots).toEqual([]);
  });

  test.each([
    ['walking into it', {}, 'right'],
    ['caught by it', MOVING, 'wait'],
  ])('is hit by a robot, %s, and the robot lives', (_, rules, move) => {
    const state = after(board('PR....', rules), move);
    expect(hits(state)).toEqual(['robot']);
    expect(state).toMatchObject({ lives: 2, score: 0, robots: [{ id: 2 }] });
  });

  test('is hit by a wall', () => {
    expect(after(board('P#'), 'right')).toMatchObject({ lives: 2, events: [{ cause: 'wall' }] });
  });

  test('loses one life to many things, and the first listed is the cause', () => {
    const all = { ...MOVING, ...FIRING };
    expect(after(board('PR....', all), 'wait')).toMatchObject({ lives: 2 });
    expect(hits(after(board('PR....', all), 'wait'))).toEqual(['robot']);
    expect(hits(after(board('P#R', all), 'right'))).toEqual(['wall']);
  });

  test('when hit halfway stays for the second phase, and the earlier phase gives the cause', () => {
    const state = after(board('P.R', { ...FIRING, lives: 1 }), 'wait right');
    expect(hits(state)).toEqual(['shot']);
    expect(state.shots, 'the second shot is spent on the player too').toEqual([]);
    const charged = after(board('P..R', { ...FIRING, ...MOVING }), 'wait right');
    expect(hits(charged), 'the robot is listed first in one phase').toEqual(['robot']);
    const run = start(board('P.R', FIRING));
    make(run, 'wait');
    run.world.level.rules.moveChance = 1;
    expect(hits(make(run, 'right')), 'shot halfway, and then reached by the robot').toEqual([
      'shot',
    ]);
  });
});

describe('any other meeting does nothing', () => {
  test('the player and a player shot', () => {
    const run = start(board('P...R'));
    switchOff(run, ['shot-advance']);
    expect(make(run, 'fire')).toMatchObject({ lives: 3, shots: [{ x: 0, y: 0 }] });
  });

  test('a robot and a robot shot', () => {
    const state = after(board('P......RR', FIRING), 'wait*6');
    expect(state.robots).toHaveLength(2);
    expect(state.shots.length).toBeGreaterThan(2);
  });
});

test('a shot that leaves the board vanishes', () => {
  expect(after(board('P.'), 'fire').shots).toHaveLength(1);
  expect(after(board('P.'), 'fire wait').shots).toEqual([]);
});
