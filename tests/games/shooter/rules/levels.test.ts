// The ten shipped levels against their design, and the refusals of bad ones.
import { expect, test } from 'vitest';
import { shooter } from '../../../../src/games/shooter/rules/game.ts';
import * as T from '../../../../src/games/shooter/rules/tuning.ts';
import { levelProblems } from '../../../../src/kernel/level.ts';
import { campaign, level } from '../support.ts';

const spawnsOf = (number: number, types: string[]) =>
  shooter.schema.parse(campaign[number - 1]).spawns.filter(({ type }) => types.includes(type));
const kinds = (number: number, types: string[]) =>
  new Set(spawnsOf(number, types).map(({ type }) => type));
const total = (number: number, types: string[]) =>
  spawnsOf(number, types).reduce((sum, { count }) => sum + count, 0);
const numbers = campaign.map((_, index) => index + 1);

test('each level has its theme, its length, and its kinds of enemy and obstacle', () => {
  expect(campaign.map(({ theme }) => theme)).toEqual([2, 3, 4, 2, 3, 4, 2, 3, 4, 5]);
  expect(campaign.every(({ seconds }) => seconds >= 60 && seconds <= 120)).toBe(true);
  expect(numbers.map((n) => kinds(n, T.ENEMY_TYPES).size)).toEqual([2, 2, 3, 0, 4, 4, 0, 6, 6, 6]);
  expect(numbers.map((n) => kinds(n, T.OBSTACLE_TYPES).size)).toEqual([
    2, 2, 3, 4, 4, 4, 4, 0, 4, 4,
  ]);
  expect(numbers.filter((n) => total(n, ['boss']))).toEqual([10]);
  expect(campaign.map(({ messages }) => messages?.length ?? 0)).toEqual([
    3, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  ]);
});

test('the levels build on one another', () => {
  expect(kinds(2, T.OBSTACLE_TYPES)).toEqual(new Set(['asteroid', 'wall']));
  expect(kinds(3, [...kinds(2, T.ENEMY_TYPES)]).size).toBe(2);
  expect(kinds(6, T.ENEMY_TYPES)).toEqual(kinds(5, T.ENEMY_TYPES));
  expect(total(6, T.ENEMY_TYPES)).toBeGreaterThan(total(5, T.ENEMY_TYPES));
  expect(total(7, T.OBSTACLE_TYPES)).toBeGreaterThanOrEqual(1.5 * total(4, T.OBSTACLE_TYPES));
  expect(total(8, T.ENEMY_TYPES)).toBe(Math.max(...numbers.map((n) => total(n, T.ENEMY_TYPES))));
  expect([9, 10].map((n) => kinds(n, T.POWER_UP_TYPES).size)).toEqual([6, 6]);
  expect(total(1, T.POWER_UP_TYPES)).toBeGreaterThan(2);
});

test.each([
  [[{ type: 'dragon' }], 'spawns.0.type', /one of drone/],
  [[{ type: 'drone', at: -1 }], 'spawns.0.at', /seconds from 0/],
  [[{ type: 'drone', y: 901 }], 'spawns.0.y', /0 to 900/],
  [[{ type: 'drone', count: 9, dy: 100 }], 'spawns.0.dy', /y 1250, off the field/],
  [[{ type: 'mine', size: 90 }], 'spawns.0.size', /only an asteroid or a wall/],
  [[{ type: 'boss' }, { type: 'boss' }], 'spawns.1', /one boss/],
  [[{ type: 'drone' }, { type: 'mine', count: 100_000 }], 'spawns.1', /100,000 things/],
])('%j is refused at %s', (spawns, path, message) => {
  const problems = levelProblems(shooter, level(spawns));
  expect(problems.map((problem) => problem.path!.join('.'))).toEqual([path]);
  expect(problems[0].message).toMatch(message);
});
