import { describe, expect, test } from 'vitest';
import { snake } from '../../../src/games/snake/rules/game.ts';
import { perform, switchOff } from '../../../src/kernel/actions.ts';
import { playing } from '../play.ts';

const { start, make, after, problems } = playing(snake);
/** Squares from text such as "2,1 1,1". */
const squares = (text) => text.split(' ').map((pair) => pair.split(',').map(Number));
const board = (bodies, apples, rest = {}) => ({
  width: 8,
  height: 6,
  mode: bodies.length === 2 ? 'dual' : 'single',
  snakes: bodies.map((body) => (body.body ? body : { body: squares(body) })),
  apples: apples ? squares(apples) : [],
  ...rest,
});
const FAR = '7,5 6,5';
const seeds = Array.from({ length: 40 }, (_, seed) => seed);

describe('the start', () => {
  test('is 3 long, near the centre of 30 × 30, heading up, at 10 ticks a second', () => {
    const run = start();
    const { snakes, apples, events } = make(run, '');
    expect(snakes).toEqual([
      { body: squares('15,15 15,16 15,17'), dir: 'up', alive: true, score: 0 },
    ]);
    expect([apples.length, events, snake.pace(run.world)]).toEqual([1, [], 10]);
    expect(run.world.walls).toMatchObject({ width: 30, height: 30 });
  });

  test('of dual play is two snakes and two apples on 40 × 30', () => {
    const run = start({ mode: 'dual' });
    const { snakes, apples } = make(run, '');
    expect(snakes.map(({ body }) => body[0])).toEqual(squares('15,15 24,15'));
    expect(apples).toHaveLength(2);
    expect(run.world.walls).toMatchObject({ width: 40, height: 30 });
  });

  test('takes a missing direction from the body, and keeps a default snake off walls', () => {
    expect(after(board(['2,1 3,1']), '').snakes[0].dir).toBe('left');
    const map = ['...', '.#.', '.#.', '.#.', '...'];
    expect(after({ map }, '').snakes[0].body).toEqual(squares('0,2 0,3 0,4'));
  });
});

describe('a tick', () => {
  test('moves the whole body on', () => {
    const { snakes } = after(board(['2,1 1,1 0,1'], '7,5'), 'wait down');
    expect(snakes[0]).toMatchObject({ body: squares('3,2 3,1 2,1'), dir: 'down' });
  });

  test('ignores a turn straight back, unless the snake is 1 long', () => {
    expect(after(board(['2,1 1,1'], '7,5'), 'left').snakes[0].body[0]).toEqual([3, 1]);
    const one = { body: [[2, 1]], dir: 'right' };
    expect(after(board([one], '7,5'), 'left').snakes[0].body).toEqual([[1, 1]]);
  });

  test('on an apple leaves the tail, scores 10 and replaces the apple', () => {
    const state = after(board(['2,1 1,1'], '3,1', { score: 20 }), 'wait');
    expect(state.snakes[0]).toMatchObject({ body: squares('3,1 2,1 1,1'), score: 30 });
    expect([state.score, state.apples.length]).toEqual([30, 1]);
    expect(state.events.map(({ type }) => type)).toEqual(['eat', 'apple']);
  });

  test.each([
    ['edge', board(['7,1 6,1'], '0,0'), 'wait'],
    ['wall', { map: ['..#', '...'], snakes: [{ body: squares('1,0 0,0') }] }, 'wait'],
    ['body', board(['1,1 1,2 2,2 2,1 2,0'], '7,5'), 'right'],
  ])('kills a snake that hits the %s, and leaves it where it was', (cause, level, move) => {
    const state = after(level, move);
    expect(state.snakes[0]).toMatchObject({ body: level.snakes[0].body, alive: false });
    expect(state.events).toMatchObject([{ type: 'death', cause }, { type: 'lost' }]);
    expect(state).not.toHaveProperty('winner');
  });

  test('lets a snake chase its tail, unless the rule is off', () => {
    const ring = ['1,1 1,2 2,2 2,1'];
    expect(after(board(ring, '7,5'), 'right down left up right').status).toBe('playing');
    expect(after(board(ring, '7,5', { rules: { tailChase: false } }), 'right').status).toBe('lost');
  });

  test('wins on a full board, not counting squares that walls cut off', () => {
    const state = after({ map: ['...#.'], snakes: [{ body: squares('1,0 0,0') }] }, 'wait');
    expect(state).toMatchObject({ status: 'won', apples: [], score: 10 });
  });

  test('wraps round the edge with collision off', () => {
    const run = start(board(['7,1 6,1'], '0,0'));
    switchOff(run, ['collision']);
    expect(make(run, 'wait').snakes[0].body).toEqual(squares('0,1 7,1'));
  });
});

describe('dual play', () => {
  test('gives each player one half of the move', () => {
    const { snakes } = after(board(['1,2 0,2', '6,2 7,2'], FAR), 'up/down');
    expect(snakes.map(({ body }) => body[0])).toEqual(squares('1,1 6,3'));
  });

  test.each([
    ['land on one square', ['2,1 1,1', '4,1 5,1'], FAR],
    ['land on one apple', ['2,1 1,1', '4,1 5,1'], '3,1 7,5'],
    ['swap squares', ['2,1 1,1', '3,1 4,1'], FAR],
    [
      'swap squares when 1 long',
      [
        { body: [[2, 1]], dir: 'right' },
        { body: [[3, 1]], dir: 'left' },
      ],
      FAR,
    ],
    ['hit the edges at once', ['0,1 1,1', '7,1 6,1'], FAR],
  ])('is a draw when heads %s', (_, bodies, apples) => {
    const state = after(board(bodies, apples), 'wait/wait');
    expect(state).toMatchObject({ status: 'lost', winner: 0, score: 0 });
    expect(state.snakes.map(({ alive }) => alive)).toEqual([false, false]);
  });

  test('is won by the snake that the other runs into', () => {
    const state = after(board(['2,2 1,2', '3,1 3,2 3,3'], FAR), 'wait');
    expect(state).toMatchObject({ status: 'won', winner: 2 });
  });

  test("makes the other's tail safe, unless that snake is eating", () => {
    const bodies = ['2,2 1,2', '3,1 3,2'];
    expect(after(board(bodies, FAR), 'wait').status).toBe('playing');
    expect(after(board(bodies, '3,0 7,5'), 'wait').winner).toBe(2);
  });

  test('gives a full board to the higher score', () => {
    const row = { width: 6, height: 1 };
    expect(after(board(['1,0 0,0', '4,0 5,0'], '2,0 3,0', row), 'wait').winner).toBe(0);
    const ahead = after(board(['1,0 0,0', '4,0 5,0'], '2,0 3,0', { ...row, score: 10 }), 'wait');
    expect(ahead).toMatchObject({ status: 'won', winner: 1 });
  });
});

describe('a new apple', () => {
  const columns = (level) =>
    new Set(seeds.flatMap((seed) => after(level, '', seed).apples.map(([x]) => x)));

  test('is never behind a body', () => {
    const fence = board(['3,0 2,0 2,1 2,2'], '', { width: 6, height: 3 });
    expect(columns(fence)).toEqual(new Set([3, 4, 5]));
  });

  test('is within reach of both snakes', () => {
    const level = board(['2,0 2,1 2,2', '4,0 4,1 4,2'], '', { width: 6, height: 3 });
    expect(columns(level)).toEqual(new Set([3]));
  });

  test('goes behind a body if it must, but never behind a wall', () => {
    const level = { map: ['....#.'], snakes: [{ body: squares('0,0 1,0') }] };
    expect(columns(level)).toEqual(new Set([2, 3]));
  });
});

describe('a level is refused for', () => {
  test.each([
    ['a gap', board(['1,1 3,1']), /body\.1: the body has a gap/],
    ['a square off the board', board(['8,1']), /off the 8 × 6 board/],
    ['an apple in the snake', board(['1,1'], '1,1'), /apples\.0: \[1, 1\] is used twice/],
    ['a heading into the neck', board([{ body: squares('1,1 2,1'), dir: 'right' }]), /own neck/],
    ['a second snake', board(['1,1', '3,3'], '', { mode: 'single' }), /has one snake/],
    [
      'an apple behind walls',
      { map: ['..#.'], snakes: [{ body: [[0, 0]] }], apples: [[3, 0]] },
      /cut this apple off/,
    ],
    ['no room', { width: 5, height: 2 }, /no room for a snake/],
    ['a full board', { width: 1, height: 3 }, /full already/],
    ['a size that is not the map’s', { map: ['..', '..', '..'], width: 3 }, /the map's width is 2/],
  ])('%s', (_, level, message) => {
    expect(problems(level)).toEqual([expect.stringMatching(message)]);
  });
});

test('an edit may not move a snake off the board', () => {
  const run = start(board(['2,1 1,1']));
  const edit = { type: 'edit', serial: 1, component: 'Position', field: 'x' };
  expect([8, 5].map((value) => perform(run, { ...edit, value }))).toEqual([false, true]);
  expect(make(run, 'wait').snakes[0].body).toEqual(squares('6,1 5,1'));
});
