import { expect, test } from 'vitest';
import { createWinCheck } from '../../src/formats/win-check.ts';
import { maze } from '../../src/games/maze/rules/game.ts';

test("a pack's later puzzles get a short search once its budget is spent, and each says what it had", () => {
  const puzzle = (row) => {
    const wall = '#'.repeat(row.length);
    // The vent keeps the board changing, so that a walk counts step by step.
    const map = [`V${wall.slice(1)}`, row, wall];
    return { puzzle: true, map, pieces: { V: 'vent' }, rules: { ammo: 0 } };
  };
  const { furtherChecks, unproved } = createWinCheck(10);
  for (let place = 1; place <= 22; place++)
    expect(furtherChecks(maze, puzzle(`#P${'.'.repeat(12)}`), place)).toEqual([]);
  expect(furtherChecks(maze, puzzle('#P'), 23)).toEqual([]);
  expect([...unproved.values()]).toEqual([...Array(20).fill(10), 1, 1]);
});
