// A pretend gamepad. Each poll of the page takes the next queued reading, so no press is missed or held by chance.
import type { Page } from '@playwright/test';

/** Gives `page` a gamepad, from its next load on. */
export async function plugGamepad(page: Page) {
  await page.addInitScript(`
    window.readings = [];
    navigator.getGamepads = () => {
      const { button, axes = [0, 0] } = readings.shift() ?? {};
      const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: i === button }));
      return [null, { axes, buttons }];
    };`);
}

/** Presses a button, or tilts the stick, and lets go. */
export async function pressPad(page: Page, reading: { button?: number; axes?: number[] }) {
  await page.evaluate(`readings.push(${JSON.stringify(reading)}, {})`);
  await page.waitForFunction(() => window.readings.length === 0);
}
