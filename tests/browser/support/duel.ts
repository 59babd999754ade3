// Playing RPS Hero by its keys.
import type { Page } from '@playwright/test';
import { expect, state } from './page.ts';

/** Presses `key` until the fight in `page` is over, and waits for the end screen. */
export async function fight(page: Page, key: string) {
  while ((await state(page)).status === 'playing') await page.keyboard.press(key);
  await expect(page.locator('.ending')).toBeVisible();
  return state(page);
}

/** Goes on from a won fight to the next. */
export async function nextFight(page: Page) {
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await state(page)).tick).toBe(0);
}

/** Opens the game's menu from the home screen at `address`. */
export async function openMenu(page: Page, address = '/') {
  await page.goto(address);
  await page.getByRole('button', { name: /^RPS Hero/ }).click();
  await expect(page.getByRole('button', { name: 'Hard mode' })).toBeVisible();
}
