// Scoring, reappearing, wrapping and winning.
import { describe, expect, test } from 'vitest';
import { maze } from '../../../../src/games/maze/rules/game.ts';
import { advance, perform, switchOff } from '../../../../src/kernel/actions.ts';
import { isOver, startRun } from '../../../../src/kernel/run.ts';
import { after, at, board, make, seeds, start, types } from './support.ts';

/** The squares on which the player ends after `moves` in `level`, over 200 seeds, as "x,y". */
const landings = (level, moves) =>
  [...new Set(seeds(200).map((seed) => at(after(level, moves, seed).player).join()))].sort();

describe('a lost life', () => {
  test('clears the shots, and keeps the robots and the way that the player faces', () => {
    const state = after(board('#...... P...... ......R'), 'fire fire up');
    expect(state).toMatchObject({ lives: 2, shots: [], robots: [{ x: 6, y: 2 }] });
    expect(state.player.facing).toBe('up');
  });

  test('puts the player on any square at 3 or more from every robot', () => {
    expect(landings(board('...R..P#'), 'right')).toEqual(['0,0', '6,0']);
  });

  test('with no such square, on any free one', () => {
    expect(landings(board('.R.P#'), 'right')).toEqual(['0,0', '2,0', '3,0']);
  });

  test('never in a sealed pocket', () => {
    expect(landings(board('###### .P#..# ######'), 'up')).toEqual(['0,1', '1,1']);
  });

  test('the last loses the game, and everything stays where it is', () => {
    const run = start(board('#...... P...... ......R', { lives: 1 }));
    const state = make(run, 'fire up');
    expect(state).toMatchObject({
      status: 'lost',
      lives: 0,
      player: { x: 0, y: 0 },
      shots: [{ x: 2 }],
    });
    expect(types(state)).toEqual(['player-hit', 'lost']);
    expect(perform(run, 'wait')).toBe(false);
    expect(isOver(run)).toBe(true);
  });

  test('a robot that dies in the last turn still scores', () => {
    const state = after(board('#P..#R', { lives: 1, moveChance: 1, robotPoints: 7 }), 'left');
    expect(state).toMatchObject({ status: 'lost', score: 7 });
  });
});

describe('leaving with a robot alive', () => {
  test.each([
    ['.P. ... R..', 'up', [1, 2]],
    ['R.. ... .P.', 'down', [1, 0]],
    ['R.. P.. ...', 'left', [2, 1]],
    ['R.. ..P ...', 'right', [0, 1]],
  ])('from %s, %s wraps straight across', (map, move, square) => {
    const state = after(board(map), move);
    expect([at(state.player), state.player.facing]).toEqual([square, move]);
    expect(state).toMatchObject({ status: 'playing', lives: 3, events: [{ type: 'wrapped' }] });
  });

  test.each([
    ['a wall', '..P.. R.... .##..', [3, 2]],
    ['a robot', '..P.. ..... .#R..', [3, 2]],
    ['a tie, which reading order settles', '..P.. R.... ..#..', [1, 2]],
  ])('takes the nearest free square past %s', (_, map, square) => {
    expect(at(after(board(map), 'up').player)).toEqual(square);
  });

  test('does not land on a shot', () => {
    expect(at(after(board('P.. ... R..'), 'fire left').player)).toEqual([2, 1]);
  });

  test('comes back if the far edge has no free square', () => {
    expect(at(after(board('.P. R.. ###'), 'up').player)).toEqual([1, 0]);
  });

  test('to the nearest free square, if a robot has taken the one just left', () => {
    const state = after(board('.P. .R. ###', { moveChance: 1 }), 'up');
    expect([at(state.robots[0]), at(state.player), state.lives]).toEqual([[1, 0], [0, 0], 3]);
  });
});

describe('winning', () => {
  test('takes both: no robot left, and leaving', () => {
    const run = start(board('PR'));
    expect(make(run, 'fire wait').status).toBe('playing');
    expect(make(run, 'up')).toMatchObject({ status: 'won', events: [{ type: 'won' }] });
  });

  test('the last robot may die in the turn in which the player leaves', () => {
    expect(after(board('P..#R', { moveChance: 1 }), 'left').status).toBe('won');
  });

  test('the next level has the score and lives, whatever its own `lives`; the last one ends the run', () => {
    const levels = [board('PR', { lives: 5 }), board('PR', { lives: 9 })];
    const run = startRun(maze, { mode: 'custom', levels, seed: 1, start: 1 });
    make(run, 'fire up');
    expect(advance(run)).toBe(true);
    expect(make(run, '')).toMatchObject({ level: 2, tick: 0, score: 10, lives: 5 });
    make(run, 'fire up');
    expect([advance(run), isOver(run)]).toEqual([false, true]);
    expect(maze.standing(run.world, run.ticks)).toEqual([20, 5, -4]);
    expect(make(startRun(maze, { ...run.plan, start: 2 }), '').lives).toBe(9);
  });
});

describe('a system switched off, and on again', () => {
  /** The state after `moves` in `level` with `name` off, and after one more, `then`, with it on. */
  function offThenOn(name, level, moves, then = 'wait') {
    const run = start(level);
    switchOff(run, [name]);
    const off = make(run, moves);
    switchOff(run, []);
    return [off, make(run, then)];
  }

  test('input: the turn passes, but the player neither steps nor fires', () => {
    const [off, on] = offThenOn(
      'input',
      board('P......R', { moveChance: 1 }),
      'right fire',
      'right',
    );
    expect(off).toMatchObject({ tick: 2, player: { x: 0 }, shots: [], robots: [{ x: 5 }] });
    expect(on.player.x).toBe(1);
  });

  test('shoot-decision: no robot fires', () => {
    const [off, on] = offThenOn('shoot-decision', board('P....R', { shootChance: 1 }), 'wait*3');
    expect([off.shots.length, on.shots.length]).toEqual([0, 1]);
  });

  test('robot-move: robots stand still', () => {
    const [off, on] = offThenOn('robot-move', board('P....R', { moveChance: 1 }), 'wait*3');
    expect([off.robots[0].x, on.robots[0].x]).toEqual([5, 4]);
  });

  test('shot-advance: shots hang where they are', () => {
    const [off, on] = offThenOn('shot-advance', board('P....R'), 'fire wait*3');
    expect([off.shots[0].x, on.shots[0].x]).toEqual([0, 1]);
  });

  test('collision: nothing dies or is hit, but shots that leave the board still go', () => {
    const [off, on] = offThenOn('collision', board('P#R'), 'fire right wait');
    expect(off).toMatchObject({ lives: 3, player: { x: 1 }, robots: [{ x: 2 }], shots: [] });
    expect(on.lives).toBe(2);
  });

  test('collision: back on, it kills a robot that is on a wall, and not one that has passed through', () => {
    const level = board('P....##R', { moveChance: 1 });
    expect(offThenOn('collision', level, 'wait')[1]).toMatchObject({ robots: [], score: 10 });
    expect(offThenOn('collision', level, 'wait*2')[1]).toMatchObject({
      robots: [{ x: 4 }],
      score: 0,
    });
  });

  test('scoring: robots die, but score and lives stay, and a hit player stays put', () => {
    const [off, on] = offThenOn('scoring', board('#PR'), 'fire left');
    expect(off).toMatchObject({ robots: [], score: 0, lives: 3, player: { x: 0 } });
    expect(on).toMatchObject({ score: 0, lives: 2 });
  });

  test('exit-wrap: no win and no wrap', () => {
    const [off, on] = offThenOn('exit-wrap', board('P..'), 'left*3');
    expect([off.status, off.player.x, on.status]).toEqual(['playing', -3, 'won']);
    const [away, back] = offThenOn('exit-wrap', board('P.. .R.'), 'left*3');
    expect([away.player.x, back.player.x]).toEqual([-3, 2]);
  });
});

test('under the goal escape, a lost life leads back to the free square nearest to the start', () => {
  for (const seed of seeds(10)) {
    const state = after(board('#P.#.... ........', { goal: 'escape' }), 'right right', seed);
    expect([state.lives, at(state.player)]).toEqual([2, [1, 0]]);
  }
  const taken = board(
    'MP#..... ........',
    { goal: 'escape' },
    { pieces: { M: { like: 'robot', moveChance: 1 } } },
  );
  expect(at(after(taken, 'right').player)).toEqual([0, 0]);
});

test('giving up costs one life', () => {
  const state = after(board('.P.R'), 'give-up');
  expect([state.lives, state.events]).toEqual([2, [{ type: 'player-hit', cause: 'give-up' }]]);
  expect(after(board('.P.R', { lives: 1 }), 'give-up').status).toBe('lost');
});
