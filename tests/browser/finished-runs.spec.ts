// A finished run is kept and can be sent, however hasty its player and however late the day.
import type { Page } from '@playwright/test';
import { holdFrames } from './support/frames.ts';
import { move, walkToDefeat } from './support/maze.ts';
import { button, expect, openGame, state, test } from './support/page.ts';
import { tick, untilGo } from './support/snake.ts';
import { goOn, keepDatabaseBusy, keysOn, play } from './support/stored.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

const nameField = (page: Page) => page.getByLabel('Your name');
const status = (page: Page) => page.locator('.ranking-status');

/** Steps up until the game is lost, and does not wait for the end screen. */
async function lose(page: Page) {
  while ((await move(page, 'up')).status === 'playing');
}

test.use({ viewport: { width: 640, height: 480 } });

test('a run that is left before its end screen is named and sent from the ranking', async ({
  page,
}) => {
  await openGame(page, 'game=maze&seed=3&mode=endless');
  await lose(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Quit')).toContainText('In the ranking');
  await button(page, 'Quit').click();
  await button(page, 'Ranking').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Endless' }).click();
  await button(page, 'Show').click();
  await button(page, 'Send Player').click();
  await page.keyboard.type('Quitter\n');
  await expect(status(page)).toContainText('Submitted');
  await expect(button(page, 'Name Quitter')).toBeVisible();
  expect(await keysOn(page, 'saves')).toEqual([]);

  await button(page, 'Watch Quitter').click();
  await expect(page.locator('[data-badge=recording]')).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Quit').click();
  await expect(button(page, 'Name Quitter')).toBeVisible();
});

test('a run whose page is left before the database has it is in the ranking', async ({
  page,
  context,
}) => {
  await holdFrames(page);
  await openGame(page, 'game=snake&seed=3');
  const other = await context.newPage();
  await other.goto('/');
  const release = await keepDatabaseBusy(other);
  await page.bringToFront();
  await untilGo(page);
  const ended = await tick(page, 20);
  expect(ended.status).toBe('lost');
  await page.goto('about:blank');
  await release();
  await other.reload();
  await expect.poll(() => keysOn(other, 'scores')).toEqual([expect.stringContaining(ended.hash)]);
  expect(await keysOn(other, 'score-recordings')).toHaveLength(1);
  expect(await keysOn(other, 'saves')).toEqual([]);
});

test('the end screen ignores taps that go on from the game, and takes a name as typed', async ({
  page,
}) => {
  await openGame(page, 'game=maze&seed=3');
  await lose(page);
  const ended = await state(page);
  // The page taps for itself, since a busy machine would put a pause between a test's presses.
  await page.evaluate(async () => {
    for (let after = 0; after < 5; after += Number(!!document.querySelector('.ending'))) {
      const init = { key: 'Enter', code: 'Enter', bubbles: true, cancelable: true };
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', init));
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    await new Promise((resolve) => setTimeout(resolve, 700));
  });
  await page.keyboard.type(' Liz M');
  await expect(nameField(page)).toHaveValue('Liz M');
  expect(await state(page)).toEqual(ended);
  await page.keyboard.press('Enter');
  await expect(status(page)).toContainText('Submitted');

  await page.keyboard.press('Enter');
  await expect.poll(async () => (await state(page)).tick).toBe(0);
  await walkToDefeat(page);
  await button(page, 'Change name').click();
  await page.keyboard.type('Zoe');
  await expect(nameField(page)).toHaveValue('Zoe');
});

test("yesterday's Daily ranks, with its form in view on a low screen", async ({ page }) => {
  await page.clock.setFixedTime(Date.now() - DAY_MS);
  await openGame(page, 'game=maze&mode=daily');
  await page.clock.setFixedTime(Date.now());
  await walkToDefeat(page);
  await expect(status(page)).toContainText('on this device');
  for (const [width, height] of [
    [844, 390],
    [800, 560],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [nameField(page), button(page, 'Submit'), button(page, 'Play again')]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  }
  await page.keyboard.type('Owl\n');
  await expect(status(page)).toHaveText('Submitted: number 1 on the leaderboard.');
});

test('an older Daily says that it cannot rank before play goes on', async ({ page }) => {
  await page.clock.setFixedTime('2031-03-04T23:30:00Z');
  await openGame(page, 'game=maze&mode=daily');
  await play(page, 'Space');
  await page.clock.setFixedTime('2031-03-06T00:01:00Z');
  await page.reload();
  await expect(page.getByRole('button', { name: /^Continue/ })).toContainText('Daily, room 1');
  await goOn(page);
  await expect(page.getByRole('alert')).toContainText('from 2031-03-04, so it cannot rank');
  await walkToDefeat(page);
  await expect(button(page, 'Save')).toBeVisible();
});
