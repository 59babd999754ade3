// A drag becomes the same moves as the keys.
import { expect, test } from 'vitest';
import { moveToward } from '../../../../src/games/shooter/view/input.ts';
import { fly, look, start } from '../support.ts';

test.each([
  [900, 100],
  [203, 452],
  [14, 886],
  [777, 455],
  [206, 30],
])('the ship flies to %i, %i in two legs at most, and rests there', (x, y) => {
  const run = start([]);
  const { ship } = fly(run, 200, () => moveToward(look(run).ship, { x, y }))[199];
  expect(Math.max(Math.abs(ship.x - x), Math.abs(ship.y - y))).toBeLessThan(6);
  const legs = run.log.filter((move, i) => move !== run.log[i - 1]);
  expect(legs.length).toBeLessThanOrEqual(3);
  expect(legs.at(-1)).toBe('wait');
});
