// The search by which the baselines find a robot's entity.
import { expect, test } from 'vitest';
import { searchOutward } from '../../bench/maze/baselines/search.ts';

test('a search from any guess finds the nearest match', () => {
  const found = [-5, 0, 4, 7.9, 99].map((guess) =>
    searchOutward(10, guess, (i) => i === 2 || i === 9),
  );
  expect(found).toEqual([2, 2, 2, 9, 9]);
  expect([searchOutward(10, 3, () => false), searchOutward(0, 0, () => true)]).toEqual([-1, -1]);
});
