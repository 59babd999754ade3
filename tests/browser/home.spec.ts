// The home screen: where the player stands in each main mode, and that it fits.
import { walkToDefeat } from './support/maze.ts';
import { button, expect, openGame, openHome, state, test, untilPlaying } from './support/page.ts';
import { play } from './support/stored.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('each card says where the player stands, and all is in sight', async ({ page }) => {
  await page.addInitScript('navigator.storage.persist = async () => true');
  await openGame(page, 'game=maze&seed=3');
  await walkToDefeat(page);
  const { score } = await state(page);
  await openHome(page);
  await expect(button(page, 'Play')).toContainText(`Best ${score}`);
  await expect(button(page, 'Descent')).toContainText('No score yet');
  await button(page, 'Descent').click();
  await untilPlaying(page);
  await play(page, 'Space');
  await openHome(page);
  await expect(button(page, 'Descent')).toContainText('Saved in room 1');
  await expect(button(page, 'Puzzles')).toContainText('0 of 81 solved');
  for (const [width, height] of [
    [1366, 625],
    [390, 664],
  ]) {
    await page.setViewportSize({ width, height });
    for (const choice of await page.getByRole('button').all())
      await expect(choice).toBeInViewport({ ratio: 1 });
  }
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-stat=level]')).toHaveText('Level 1');
});

test('an error covers none of the buttons', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 480 });
  await page.goto('/?game=nothing');
  const notice = (await page.getByRole('alert').boundingBox())!;
  await page.keyboard.press('ArrowUp');
  await expect(button(page, 'Settings')).toBeFocused();
  const last = (await button(page, 'Settings').boundingBox())!;
  expect(last.y + last.height).toBeLessThanOrEqual(notice.y);
});
