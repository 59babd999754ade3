// The ship: steering, lives, and the end of a level.
import { expect, test } from 'vitest';
import { shooter } from '../../../../src/games/shooter/rules/game.ts';
import { advance } from '../../../../src/kernel/actions.ts';
import { startRun } from '../../../../src/kernel/run.ts';
import { fly, gift, level, look, start, ticksOf } from '../support.ts';

test('it starts at 200, 450 with three lives', () => {
  expect(look(start([]))).toMatchObject({ ship: { x: 200, y: 450 }, lives: 3, boss: null });
  expect(look(start([], { rules: { lives: 1_000_000 } })).lives).toBe(1_000_000);
});

test('it is as fast diagonally as straight, and reaches every corner', () => {
  const [{ ship }] = fly(start([]), 1, 'up+right');
  expect(Math.hypot(ship.x - 200, ship.y - 450)).toBeCloseTo(9);
  const run = start([]);
  expect(fly(run, 300, 'up+left').at(-1)!.ship).toEqual({ x: 14, y: 14 });
  expect(fly(run, 300, 'down+right').at(-1)!.ship).toEqual({ x: 1586, y: 886 });
});

test('moves are read in any order, and opposite directions cancel', () => {
  const moves = ['left+up', 'wait', 'up+down', 'left+right+down', 'fire', 'up+', ''];
  expect(moves.map(shooter.readMove)).toEqual([
    'up+left',
    'wait',
    'wait',
    'down',
    undefined,
    undefined,
    undefined,
  ]);
});

test.each(['drone', 'tank', 'asteroid', 'wall', 'mine'])('touching a %s costs one life', (type) => {
  const run = start([{ type, x: 400 }], {}, ['fire']);
  expect(fly(run, 240).at(-1)!.lives).toBe(2);
});

test('a lost life brings two seconds of safety, and the last ends the game', () => {
  const run = start([{ type: 'wall', x: 200, count: 60, every: 0.1 }]);
  expect(ticksOf(fly(run, 999), 'hurt')).toEqual([1, 121, 241]);
  expect(run.world).toMatchObject({ status: 'lost', tick: 241 });
});

test('a level is won when its seconds are over; score and lives go on, power-ups do not', () => {
  const levels = [level([gift('life'), gift('triple')], { seconds: 1 }), level([])];
  const run = startRun(shooter, { mode: 'custom', levels, seed: 1, start: 1 });
  expect(ticksOf(fly(run, 99), 'won')).toEqual([60]);
  advance(run);
  expect(run.world.score).toBe(1200);
  expect(look(run).lives).toBe(4);
  expect(look(run).powerUps).toEqual({});
});
