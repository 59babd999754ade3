// RPS Hero's stories, each at every size of screen.
import { holdFrames } from './support/frames.ts';
import { expect, openGame, test } from './support/page.ts';

test("every shipped boss's story shows whole, without scrolling", async ({ page }) => {
  const clipped = [];
  await holdFrames(page);
  for (let level = 1; level <= 12; level++) {
    await openGame(page, `game=duel&level=${level}`);
    await page.evaluate(() => document.fonts.ready);
    for (const [width, height] of [
      [375, 553],
      [844, 390],
      [1280, 720],
      [1440, 1080],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      const hidden = await page
        .locator('.duel-story')
        .evaluate((p) => p.scrollHeight - p.clientHeight);
      if (hidden > 0) clipped.push(`level ${level} at ${width}: ${hidden} px`);
    }
  }
  expect(clipped).toEqual([]);
});
