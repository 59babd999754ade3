// Working the debug overlay as a person does.
import type { Page } from '@playwright/test';
import { cli, downloaded, expect, openLevel, state } from './page.ts';

export const overlay = (page: Page) => page.getByRole('region', { name: 'Debug overlay' });

export const systemBox = (page: Page, name: string) =>
  page.getByRole('checkbox', { name, exact: true });

/** Opens the overlay in `page` by its key. */
export async function openOverlay(page: Page) {
  await page.keyboard.press('Backquote');
  await expect(overlay(page)).toBeVisible();
}

/** Plays `level` in `page`, with the overlay open. */
export async function debugLevel(page: Page, level: object) {
  await openLevel(page, level);
  await openOverlay(page);
}

/** Presses each of `keys` in `page`, and gives the state after them. */
export async function play(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
  return state(page);
}

/** Presses "Save as test" in `page`, and gives the last state of that file's replay in Node. */
export async function replayInNode(page: Page) {
  const file = await downloaded(page, () =>
    page.getByRole('button', { name: 'Save as test' }).click(),
  );
  return JSON.parse(cli('replay', await file.path(), '--json'));
}

/** The solid colours that the overlay has drawn over the board in `page`, as `#rrggbb`. */
export const layerColours = (page: Page) =>
  page.locator('.debug-layer').evaluate((layer: HTMLCanvasElement) => {
    if (layer.hidden) return [];
    const { data } = layer.getContext('2d')!.getImageData(0, 0, layer.width, layer.height);
    const pixels = new Set<number>();
    const view = new DataView(data.buffer);
    for (let at = 0; at < data.length; at += 4)
      if (data[at + 3] === 255) pixels.add(view.getUint32(at));
    return [...pixels].map((pixel) => `#${pixel.toString(16).padStart(8, '0').slice(0, 6)}`);
  });
