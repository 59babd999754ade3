// The overlay in every game, and on a huge board.
import { catalogue } from '../../src/games/rules.ts';
import {
  debugLevel,
  openOverlay,
  overlay,
  play,
  replayInNode,
  systemBox,
} from './support/overlay.ts';
import { expect, openGame, state, test } from './support/page.ts';

for (const id of Object.keys(catalogue)) {
  test(`in ${id} it steps, rewinds, switches, inspects and saves a test`, async ({ page }) => {
    await openGame(page, `game=${id}&seed=7`);
    await openOverlay(page);
    await play(page, 'Backslash');
    await page.getByRole('slider', { name: 'Timeline' }).evaluate((slider: HTMLInputElement) => {
      slider.value = '0';
      slider.dispatchEvent(new Event('input'));
    });
    const first = await play(page, 'BracketRight');
    const count = await overlay(page).getByRole('checkbox').count();
    const second = await play(page, ...Array(count).fill('Period'));
    expect([first.tick, second.tick]).toEqual([1, 2]);
    expect((await play(page, 'BracketLeft')).hash).toBe(first.hash);
    expect((await play(page, 'BracketRight')).hash).toBe(second.hash);

    const name = await page.locator('.debug-systems label').first().innerText();
    await play(page, 'Digit1', 'BracketRight');
    await expect(systemBox(page, name)).not.toBeChecked();
    await expect(page.locator('[data-badge=systems-off]')).toContainText(name);
    await page.locator('.debug-counts button').first().click();
    await expect(overlay(page).getByRole('spinbutton', { name: /\./ }).first()).toBeVisible();
    const { tick, hash } = await state(page);
    expect(await replayInNode(page)).toMatchObject({ tick, hash });
  });
}

test('among 200,000 robots it tells what changed, inspects and rewinds', async ({ page }) => {
  await debugLevel(page, { scatter: { width: 1500, height: 1500 }, robots: 200_000 });
  const brief = () =>
    page.evaluate(() => (({ tick, hash }) => ({ tick, hash }))(window.voltmaze.state()));
  await page.getByRole('img', { name: 'Voltmaze board' }).click();
  await expect(page.getByRole('group', { name: /^Player #/ }).getByLabel('Position.x')).toHaveValue(
    '750',
  );
  await page.keyboard.press('Space');
  const first = await brief();
  await expect(overlay(page)).toContainText('Position, Step changed');
  await page.keyboard.press('Enter');
  expect((await brief()).tick).toBe(2);
  await page.keyboard.press('BracketLeft');
  expect(await brief()).toEqual(first);
  await page.getByRole('button', { name: 'Work it out' }).click();
  await expect(overlay(page)).toContainText(first.hash);
});

test("a large world's hash, once asked for, outlasts a late redraw of the panels", async ({
  page,
}) => {
  await debugLevel(page, { scatter: { width: 1500, height: 1500 }, robots: 200_000 });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const key of ['Space', 'Space']) await page.keyboard.press(key);
  await page.getByRole('button', { name: 'Work it out' }).dispatchEvent('click');
  await page.clock.fastForward(2000);
  await expect(overlay(page)).toContainText('Tick 2');
  await expect(overlay(page)).toContainText(await page.evaluate('voltmaze.state().hash'));
});
