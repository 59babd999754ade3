import { expect, test } from 'vitest';
import { snake } from '../../../src/games/snake/rules/game.ts';
import { curvePointAt } from '../../../src/games/snake/view/scene/body-curve.ts';
import { TurnQueue } from '../../../src/games/snake/view/turn-queue.ts';
import { announcementOf } from '../../../src/games/snake/view/announcements.ts';
import { endingOf } from '../../../src/games/snake/view/endings.ts';
import { directionNamed, UP } from '../../../src/grid/direction.ts';
import { playing } from '../play.ts';

const { start, make } = playing(snake);

test.each([
  ['left down', true, 'left down wait'],
  ['down left', true, 'left wait wait'],
  ['left right down', true, 'left down wait'],
  ['up up right', true, 'right wait wait'],
  ['down', false, 'down wait wait'],
])('heading up, the presses "%s" (with a neck: %s) become "%s"', (presses, hasNeck, moves) => {
  const turns = new TurnQueue();
  for (const press of presses.split(' '))
    turns.add(directionNamed(press), { direction: UP, hasNeck });
  expect([turns.take(), turns.take(), turns.take()].join(' ')).toBe(moves);
});

test('the spine runs unbroken from the middle of the head to that of the tail, within its squares', () => {
  const squares = [
    [2, 0],
    [1, 0],
    [1, 1],
    [2, 1],
    [3, 1],
  ].map(([x, y]) => ({ x, y }));
  const line = Array.from({ length: 41 }, (_, i) => curvePointAt(squares, i / 10));
  expect(line[0]).toMatchObject({ x: 2.5, y: 0.5 });
  expect(line[40]).toMatchObject({ x: 3.5, y: 1.5 });
  line.slice(1).forEach(({ x, y }, i) => {
    expect(Math.hypot(x - line[i].x, y - line[i].y)).toBeLessThan(0.11);
    expect(squares).toContainEqual({ x: Math.floor(x), y: Math.floor(y) });
  });
});

test('a snake that has wrapped round an edge is not drawn across the board', () => {
  const squares = [0, 9, 8].map((x) => ({ x, y: 0 }));
  for (let back = 0; back <= 2; back += 0.25) {
    expect(Math.abs(curvePointAt(squares, back).x - 5)).toBeGreaterThan(3);
  }
});

test.each([
  [{ width: 5, height: 7 }, 'wait*9', 'Game over', 'The snake hit the edge'],
  [{ map: ['..#..', ...Array(6).fill('.....')] }, 'wait*9', 'Game over', 'The snake hit a wall'],
  [{ mode: 'dual' }, 'right/left wait*9', 'Draw', 'Player 1 crashed head on'],
  [
    {
      width: 3,
      height: 1,
      snakes: [
        {
          body: [
            [1, 0],
            [0, 0],
          ],
        },
      ],
    },
    'wait',
    'You win',
    'The board is full',
  ],
])('%j after %s ends in words', (level, moves, title, cause) => {
  const run = start(level);
  make(run, moves);
  const ending = endingOf(run.world, false);
  expect([ending.title, ending.lines[0]]).toEqual([title, cause]);
});

test('a screen reader is told the way to the apple', () => {
  const { world } = start({ apples: [[12, 20]] });
  expect(announcementOf(world)).toBe('Score 0. Heading up. Apple 3 left, 5 down');
});
