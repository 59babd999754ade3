// A comparison names a change only when the rounds agree on it.
import { expect, test } from 'vitest';
import { commitOf } from '../../bench/against/build.ts';
import { ratioOf, verdictOn } from '../../bench/against/ratio.ts';

test.each([
  [[0.5, 0.55, 0.48, 0.52, 0.45], 'better'],
  [[1.2, 1.22, 1.19, 1.25, 1.21], 'worse'],
  [[1.35, 0.9, 1.2, 1.1, 1.3], 'no clear change'],
  [[1.02, 1.02, 1.02, 1.02, 1.02], 'no clear change'],
  [[0.1], 'no clear change'],
])('ratios of %j are %s', (ratios, verdict) => {
  expect(verdictOn(ratioOf(ratios))).toBe(verdict);
});

test('twice and half cancel, and more rounds narrow the spread', () => {
  const few = ratioOf([2, 0.5, 2, 0.5]);
  const many = ratioOf([2, 0.5, 2, 0.5, 2, 0.5, 2, 0.5]);
  expect(few.ratio).toBeCloseTo(1);
  expect(few.high).toBeCloseTo(2 ** (5.84 / Math.sqrt(3)));
  expect(many.high).toBeLessThan(few.high);
});

test('a revision that git does not know is named', () => {
  expect(() => commitOf('no-such-branch')).toThrow('git knows no commit "no-such-branch"');
});
