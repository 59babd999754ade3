// On a phone, held either way: text that can be read, targets for a finger, and no hints of keys.
import { catalogue } from '../../src/games/rules.ts';
import { expect, openGame, openHome, test } from './support/page.ts';
import { phoneFaults } from './support/phone.ts';

for (const [width, height] of [
  [390, 844],
  [844, 390],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({
      viewport: { width, height },
      hasTouch: true,
      isMobile: true,
      contextOptions: { reducedMotion: 'reduce' },
    });

    test('every menu, dialog and game suits a finger', async ({ page }) => {
      const check = async (screen: string) =>
        expect.soft(await phoneFaults(page), screen).toEqual([]);
      await openHome(page);
      await check('home');
      for (const name of ['Help', 'Settings', 'Ranking']) {
        await page.getByRole('button', { name }).tap();
        await expect(page.getByRole('dialog', { name })).toBeVisible();
        if (name === 'Help') await expect(page.getByText('Swipe the board')).toBeVisible();
        await check(name);
        await page.keyboard.press('Escape');
      }
      for (const game of Object.keys(catalogue)) {
        await page.locator(`[data-game=${game}]`).tap();
        await page.locator('.home').waitFor({ state: 'detached' });
        await check(`the menu of ${game}`);
        await page.keyboard.press('Escape');
      }
      for (const game of Object.keys(catalogue)) {
        await openGame(page, `game=${game}&seed=7`);
        await expect(page.locator('.hud')).toBeVisible();
        await check(game);
      }
      await page.keyboard.press('Escape');
      await page.keyboard.press('Backquote');
      await expect(page.locator('.debug')).toBeVisible();
      await check('the pause menu and the overlay');
    });
  });
}
