// The shell's menus for everyone: axe-core, the keyboard alone, screen readers and the display settings.
import { expect, expectAccessible, openGame, openHome, openLevel, test } from './support/page.ts';

test.describe('with less motion', () => {
  test.use({ contextOptions: { reducedMotion: 'reduce' } });

  test('the home screen and each of its dialogs pass axe-core', async ({ page }) => {
    await openGame(page, 'game=maze&seed=7');
    await openHome(page);
    await expectAccessible(page);
    for (const name of ['Saved games', 'Ranking', 'Help', 'Settings']) {
      await page.getByRole('button', { name }).click();
      await expect(page.getByRole('dialog', { name })).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
    }
  });

  test('play, the pause menu and the end screen pass axe-core', async ({ page }) => {
    await openLevel(page, { map: ['P#.', '..R'], rules: { lives: 1, shootChance: 0 } });
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expectAccessible(page);
    for (const key of ['Escape', 'ArrowRight']) await page.keyboard.press(key);
    await expect(page.getByRole('heading', { name: 'You lose' })).toBeVisible();
    await expect(page.locator('[data-announcer]')).toContainText('You lose');
    await expectAccessible(page);
  });

  test('nothing moves on the home screen', async ({ page }) => {
    await openHome(page);
    await expect(page.locator('html')).toHaveClass(/reduced-motion/);
    await expect(page.locator('canvas')).toHaveCount(0);
  });
});

test('the arrow keys reach every button of the home screen', async ({ page }) => {
  await openHome(page);
  const unreached = await page.evaluate(() => {
    const reached = new Set([document.activeElement as HTMLElement]);
    for (const from of reached) {
      for (const code of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) {
        from.focus();
        from.dispatchEvent(new KeyboardEvent('keydown', { code, bubbles: true }));
        reached.add(document.activeElement as HTMLElement);
      }
    }
    return [...document.querySelectorAll('button')]
      .filter((it) => !reached.has(it))
      .map((it) => it.textContent);
  });
  expect(unreached).toEqual([]);
});

test('the high-contrast palette is remembered', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByLabel('High contrast').check();
  await page.reload();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
});

test('axe-core finds faint text, though these tests fill no pixels', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('button', { name: 'Help' }).click();
  await page.addStyleTag({ content: 'h2 { color: #111 !important; background: #000 !important }' });
  await expect(expectAccessible(page)).rejects.toThrow(/color-contrast/);
});
