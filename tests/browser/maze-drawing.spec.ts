// How the maze is drawn: its cost at any size, its camera, its palettes and its recovery.
import type { Page } from '@playwright/test';
import { boardColours, move, stat, takeFrames, untilStill, watchFrames } from './support/maze.ts';
import {
  expect,
  expectAccessible,
  openGame,
  openMazeMenu,
  state,
  test,
  untilPlaying,
} from './support/page.ts';
import { savedHashes } from './support/stored.ts';

async function openHordes(page: Page) {
  await openMazeMenu(page);
  await page.getByRole('button', { name: 'Horde' }).click();
  await expect(page.getByRole('dialog', { name: 'Horde' })).toBeVisible();
}

async function openHorde(page: Page, robots: string) {
  await openHordes(page);
  await page.getByRole('button', { name: `${robots} robots` }).click();
  await expect(stat(page, 'robots')).toHaveText(robots, { timeout: 90_000 });
}

test('buffers are written after a turn, and not between turns', async ({ page }) => {
  await watchFrames(page);
  await openGame(page, 'game=maze&seed=7');
  await untilStill(page);
  await move(page, 'fire');
  await page.waitForFunction(() => window.drawn.some(({ writes }) => writes > 0));
  await untilStill(page);
});

test('a horde of 100,000 takes at most 12 draw calls, and only what is in view is drawn', async ({
  page,
}) => {
  await watchFrames(page);
  await openHorde(page, '100,000');
  await untilStill(page);
  const [near] = await takeFrames(page);
  expect(near.instances).toBeGreaterThan(40);
  expect(near.instances).toBeLessThan(600);

  for (const key of ['f', 'h', 'Space', 'Minus', 'Minus', 'Minus', 'Space'])
    await page.keyboard.press(key);
  await page.waitForFunction(
    (least) => window.drawn.some(({ instances }) => instances > least),
    near.instances * 2,
  );
  const frames = await takeFrames(page);
  expect(Math.max(...frames.map(({ calls }) => calls))).toBeLessThanOrEqual(12);
  await expect(page.locator('.horde-total dd')).toHaveText(/\d\.\d/);
});

test('a horde takes the crowd path, and its undo runs under a bar that holds hasty keys back', async ({
  page,
}) => {
  await openHorde(page, '100,000');
  await expect(page.getByRole('region', { name: 'Timings' })).toContainText('Crowd path');
  const { hash } = await move(page, 'fire');
  await move(page, 'fire');
  const label = await page.evaluate(async () => {
    const press = (key, code) => {
      for (const type of ['keydown', 'keyup'])
        document.body.dispatchEvent(new KeyboardEvent(type, { key, code, bubbles: true }));
    };
    press('z', 'KeyZ');
    press('z', 'KeyZ');
    press(' ', 'Space');
    await Promise.resolve();
    return document.querySelector('.seeking')?.textContent;
  });
  expect(label).toBe('Undoing…');
  await expect(page.locator('.seeking')).toHaveCount(0);
  expect(await state(page)).toMatchObject({ tick: 1, hash });
  await expect.poll(() => savedHashes(page)).toEqual([hash]);
  expect((await move(page, 'fire')).tick).toBe(2);
});

test('the camera zooms and pans, and the next move brings it back to the player', async ({
  page,
}) => {
  await openHorde(page, '10,000');
  const view = () =>
    page
      .locator('.maze-map-window')
      .evaluate(({ style }) => ({ x: parseFloat(style.left), width: parseFloat(style.width) }));
  const start = await view();
  await page.getByRole('button', { name: 'Zoom out' }).click();
  await expect.poll(async () => (await view()).width).toBeCloseTo(start.width * 1.4, 1);

  await page.mouse.move(700, 300);
  await page.mouse.down();
  await page.mouse.move(300, 300, { steps: 4 });
  await page.mouse.up();
  await expect
    .poll(async () => (await view()).x)
    .toBeCloseTo(start.x + (start.width * 1.4 * 400) / 960, 1);
  await page.locator('.maze-map').click({ position: { x: 20, y: 70 } });
  await expect.poll(async () => (await view()).x).toBeLessThan(20);

  const { player } = await move(page, 'fire');
  await expect.poll(async () => (await view()).x).toBeCloseTo((100 * (player.x + 0.5)) / 317, 0);
});

test("a horde's benchmark runs in the browser, and leaves the game as it was", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openHorde(page, '1,000');
  const { hash } = await move(page, 'fire');
  await page.getByRole('button', { name: 'Run benchmark' }).click();
  await expect(page.getByText(/^Done/)).toBeVisible({ timeout: 90_000 });
  await expect(page.getByRole('row', { name: /^Median turn/ }).getByRole('cell')).toHaveText([
    /\d\.\d/,
    /\d\.\d/,
  ]);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  expect((await state(page)).hash).toBe(hash);
  await expectAccessible(page);
});

test('a million robots are set up with progress, which can be cancelled', async ({ page }) => {
  await openHordes(page);
  await page.getByRole('button', { name: '1,000,000 robots' }).click();
  await page.waitForFunction(() => {
    const started = document.querySelector('progress')?.value > 0;
    if (started) document.querySelector('.working button').click();
    return started;
  });
  await expect(page.getByRole('progressbar')).toBeHidden();
  expect(await state(page)).toBeNull();
  await page.getByRole('button', { name: 'Campaign' }).click();
  await untilPlaying(page);
});

test.describe('in pixels', () => {
  test.use({ drawing: true });

  test('the scene comes back after the WebGL context is lost, and no turn is missed', async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await openGame(page, 'game=maze&seed=7');
    await expect.poll(async () => (await boardColours(page)).blue).toBeGreaterThan(0.1);
    await page.evaluate(`window.gpu = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
    new Promise((lost) => { document.querySelector('canvas').addEventListener('webglcontextlost', () => setTimeout(lost)); gpu.loseContext(); })`);
    expect((await boardColours(page)).blue).toBeLessThan(0.02);
    expect((await move(page, 'fire')).tick).toBe(1);
    await page.evaluate('gpu.restoreContext()');
    await expect.poll(async () => (await boardColours(page)).blue).toBeGreaterThan(0.1);
  });

  test('high contrast redraws the walls in white, without their glow', async ({ page }) => {
    await openGame(page, 'game=maze&seed=7');
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByRole('checkbox', { name: 'High contrast' }).check();
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Resume' }).click();
    await expect.poll(async () => (await boardColours(page)).blue).toBeLessThan(0.02);
    expect((await boardColours(page)).bright).toBeGreaterThan(0.02);
  });
});
