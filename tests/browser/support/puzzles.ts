// Small puzzles whose solutions are known, and ways to play them.
import type { Page } from '@playwright/test';

/** A corridor that is left in `turns` steps to the right. A step up or down is into a wall. */
export const corridor = (turns: number, more = {}) => ({
  name: `Walk ${turns}`,
  puzzle: true,
  map: ['#'.repeat(turns + 1), `#P${'.'.repeat(turns - 1)}`, '#'.repeat(turns + 1)],
  par: turns,
  solution: `right*${turns}`,
  ...more,
});

/** Firing the only shot to the left, or stepping left after it, leaves the brick in the way for good. */
export const ONE_SHOT = {
  name: 'One shot',
  puzzle: true,
  map: ['######', '#.P.B.', '######'],
  pieces: { B: 'brick' },
  rules: { ammo: 1 },
  facing: 'right',
  hint: 'Save the <b>shot</b>.',
};

export const card = (page: Page, number: number) => page.locator(`[data-level="${number}"]`);

/** Presses a key, one or more times. */
export async function press(page: Page, key: string, times = 1) {
  for (let made = 0; made < times; made++) await page.keyboard.press(key);
}
