// Playing Snake a tick at a time. The page's frames must be held.
import type { Page } from '@playwright/test';
import { drawFrames } from './frames.ts';
import { button, expect, state } from './page.ts';

export const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

/** Opens Snake's main menu from the home screen. */
export async function openMenu(page: Page) {
  await page.goto('/');
  await page.getByRole('button', { name: /^Snake/ }).click();
  await expect(button(page, 'SINGLE PLAY')).toBeFocused();
}

/** Waits for a game in `page` to be on the screen and past its countdown. Returns its state. */
export async function untilGo(page: Page) {
  await expect(page.locator('.play')).toBeVisible();
  await expect(page.locator('.card, .snake-countdown')).toHaveCount(0);
  await drawFrames(page, 1, 0);
  return state(page);
}

/** Lets `count` ticks of the standard game pass in `page`. Returns the state after them. */
export async function tick(page: Page, count = 1) {
  await drawFrames(page, Math.floor(count / 5), 500);
  await drawFrames(page, count % 5, 100);
  return state(page);
}
