// Descent in the page: the choice between rooms, an ability on keys and touch, and the end screen.
import type { Page } from '@playwright/test';
import { button, expect, expectAccessible, openLevel, state, test } from './support/page.ts';

const HALL = ['#######', '.P..S..', '#######'];
const SECTOR = {
  game: 'maze',
  name: 'Test Shaft',
  map: HALL,
  pieces: { S: { like: 'robot', moveChance: 0 } },
  upgrades: ['beam'],
  rules: { moveChance: 1, shootChance: 0, ties: 'horizontal', lives: 1 },
  descent: {
    rooms: [1, 1, 1],
    robots: { S: 9 },
    routes: [{ threat: 1, prize: 'double' }],
    templates: [{ name: 'Hall', map: HALL }],
  },
};

const stat = (page: Page, name: string) => page.locator(`[data-stat=${name}] .stat-value`);

/** Presses a key until the screen answers, since presses just after a kill or a choice are dropped. */
async function pressUntil(page: Page, key: string, selector: string) {
  await expect(async () => {
    await page.keyboard.press(key);
    await expect(page.locator(selector)).toBeVisible({ timeout: 300 });
  }).toPass();
}

test('keys too many choose nothing, and the end screen tells the run', async ({ page }) => {
  await openLevel(page, SECTOR);
  for (const key of ['e', 'Space', 'Enter', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('heading', { name: 'Room clear' })).toBeVisible();
  await expect(page.locator('.descent-card.pointed')).toHaveCount(0);
  await expect(button(page, /^Exit left: Hall\. 1 robot\. Double points/)).toBeDisabled();
  await pressUntil(page, 'ArrowRight', '.descent-card.pointed');
  const title = await page.locator('.descent-card.pointed b').innerText();
  await expectAccessible(page);
  for (const key of ['Enter', 'Enter', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(stat(page, 'room')).toHaveText('2');
  await expect(button(page, new RegExp(`^${title}: `))).toBeVisible();
  expect((await state(page)).player.facing).toBe('left');
  await pressUntil(page, 'ArrowUp', '.maze-broken');
  const ending = page.getByRole('dialog');
  await expect(ending).toContainText('Last mistake: in room 2, turn 1, you stepped up.');
  await expect(ending.getByRole('list', { name: 'Route' }).getByRole('listitem')).toHaveCount(2);
  await expect(ending.getByRole('list', { name: 'Upgrades' })).toContainText(title);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test('Use has a button, and two taps choose', async ({ page }) => {
    await openLevel(page, SECTOR);
    await button(page, 'Use').tap();
    await expect(async () => {
      await page.locator('.descent-card').first().tap();
      await expect(button(page, /^Exit right/)).toBeEnabled({ timeout: 300 });
    }).toPass();
    await expect(button(page, /^Exit right/)).toBeInViewport({ ratio: 1 });
    await button(page, /^Exit right/).tap();
    await expect(stat(page, 'room')).toHaveText('2');
  });
});
