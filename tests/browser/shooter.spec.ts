// Star Run in the page: its controls, messages, frame rates, screens and what it keeps.
import type { Page } from '@playwright/test';
import { passFrames, setFrameRate } from './support/frames.ts';
import { openOverlay } from './support/overlay.ts';
import {
  button,
  cli,
  expect,
  expectAccessible,
  openGame,
  openLevel,
  state,
  test,
} from './support/page.ts';

test.use({ viewport: { width: 660, height: 480 } });

const level = (spawns: object[] = [], more = {}) => ({
  game: 'shooter',
  seconds: 3600,
  spawns,
  ...more,
});
const gift = (type: string) => ({ type, x: 200, y: 450 });
const ship = async (page: Page) => (await state(page)).ship;
const message = (page: Page) => page.getByRole('region', { name: 'Message', exact: true });

test('the tutorial pauses three times, for no ticks, and a won level is kept', async ({ page }) => {
  await setFrameRate(page, 2);
  await openGame(page, 'game=shooter&seed=5');
  const lessons = [
    { words: 'fires by itself', tick: 42, leave: () => page.keyboard.press('Enter') },
    { words: 'Steer with', tick: 300, leave: () => page.keyboard.press('Space') },
    { words: 'different effects', tick: 1260, leave: () => button(page, 'Continue').click() },
  ];
  for (const { words, tick, leave } of lessons) {
    await expect(message(page)).toContainText(words);
    await page.keyboard.press('ArrowUp');
    await passFrames(page, 3);
    expect((await state(page)).tick).toBe(tick);
    await leave();
  }
  await expect(page.getByRole('heading', { name: 'Level 1 clear' })).toBeVisible({
    timeout: 90_000,
  });
  const won = JSON.parse(cli('run', 'shooter', '--seed', '5', '--moves', 'wait*3600', '--json'));
  expect(await state(page)).toEqual(won);

  await page.goto('/');
  await page.getByRole('button', { name: /^Star Run/ }).click();
  await expect(button(page, 'Level 2')).toBeEnabled();
  await expect(button(page, 'Level 3')).toBeDisabled();
  await button(page, 'Continue').click();
  await button(page, 'Next level').click();
  await page.keyboard.press('KeyP');
  expect((await state(page)).level).toBe(2);
  expect((await state(page)).score).toBeGreaterThanOrEqual(won.score);
});

for (const rate of [24, 60, 144]) {
  test(`at ${rate} frames a second it ticks at 60, and its recording replays in Node`, async ({
    page,
  }) => {
    await setFrameRate(page, rate);
    await openGame(page, 'game=shooter&level=8&seed=11');
    const clock = () =>
      page.evaluate<number[]>('[window.frameClock.frames, window.voltmaze.state().tick]');
    await passFrames(page, 2);
    const [firstFrame, firstTick] = await clock();
    for (const keys of [['ArrowUp'], ['KeyD', 'KeyS'], ['ArrowLeft'], ['KeyW', 'ArrowRight']]) {
      for (const key of keys) await page.keyboard.down(key);
      await passFrames(page, rate * 0.6);
      for (const key of keys) await page.keyboard.up(key);
    }
    const [lastFrame, lastTick] = await clock();
    const due = ((lastFrame - firstFrame) * 60) / rate;
    expect(Math.abs(lastTick - firstTick - due)).toBeLessThanOrEqual(1);

    await page.keyboard.press('KeyP');
    await openOverlay(page);
    const download = page.waitForEvent('download');
    await button(page, 'Save as test').click();
    const played = await state(page);
    expect(played.ship).not.toEqual({ x: 200, y: 450 });
    expect(JSON.parse(cli('replay', await (await download).path(), '--json'))).toEqual(played);
  });
}

test('keys and a gamepad steer, and a tap between two ticks is not lost', async ({ page }) => {
  await page.addInitScript(`window.axes = [0, 0];
    navigator.getGamepads = () => [{ axes, buttons: [] }];`);
  await openLevel(page, level());
  await page.evaluate(() => {
    for (const type of ['keydown', 'keyup'])
      window.dispatchEvent(new KeyboardEvent(type, { code: 'KeyS' }));
  });
  await expect.poll(() => ship(page)).toEqual({ x: 200, y: 459 });
  await page.keyboard.down('ArrowUp');
  await page.keyboard.down('KeyA');
  await expect.poll(() => ship(page)).toEqual({ x: 14, y: 14 });
  await page.keyboard.up('ArrowUp');
  await page.keyboard.up('KeyA');
  await page.evaluate('window.axes = [1, 1]');
  await expect.poll(() => ship(page)).toEqual({ x: 1586, y: 886 });
});

test('a drag of the mouse takes the ship as far as the pointer goes', async ({ page }) => {
  await openLevel(page, level());
  const box = (await page.locator('canvas').boundingBox())!;
  const scale = Math.min(box.width / 1600, box.height / 900);
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(300 + 450 * scale, 300 - 180 * scale, { steps: 3 });
  const astray = async () => Math.hypot((await ship(page)).x - 650, (await ship(page)).y - 270);
  await expect.poll(astray).toBeLessThan(10);
  await page.mouse.up();
  const rest = await ship(page);
  await page.mouse.move(100, 400);
  await passFrames(page, 5);
  expect(await ship(page)).toEqual(rest);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a tap leaves a message, and a finger below the field steers', async ({ page, context }) => {
    await openLevel(page, level([], { messages: [{ text: '<b>One</b>' }, { text: 'Two' }] }));
    for (const text of ['<b>One</b>', 'Two']) {
      await expect(message(page)).toContainText(text);
      expect((await state(page)).tick).toBe(0);
      await button(page, 'Continue').tap();
    }
    const touch = await context.newCDPSession(page);
    for (const [type, y] of [
      ['touchStart', 700],
      ['touchMove', 660],
      ['touchMove', 500],
    ] as const) {
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: 200, y }] });
    }
    await expect.poll(async () => (await ship(page)).y).toBeLessThan(20);
    expect((await ship(page)).x).toBe(200);
  });
});

test("the HUD shows each timer and the boss's health, and every screen passes axe", async ({
  page,
}) => {
  await page.goto('/');
  await page.getByRole('button', { name: /^Star Run/ }).click();
  await expect(button(page, 'New game')).toBeFocused();
  await expectAccessible(page);
  await button(page, 'Help').click();
  await expect(page.getByText('Splitter')).toBeVisible();
  await expectAccessible(page);

  const spawns = [
    gift('triple'),
    gift('laser'),
    { type: 'boss', x: 1420 },
    { ...gift('wall'), at: 1.5 },
  ];
  await openLevel(
    page,
    level(spawns, { rules: { lives: 1 }, messages: [{ at: 1, text: 'Look' }] }),
  );
  await expect(message(page)).toBeVisible();
  await expect(page.locator('.shooter-timer.on')).toHaveText(['12s', '5s']);
  const { weakPoints } = (await state(page)).boss;
  const health = weakPoints.reduce((sum: number, { hp }: { hp: number }) => sum + hp, 0);
  const gauge = page.getByRole('meter', { name: "The boss's health" });
  expect(health).toBeLessThan(150);
  await expect(gauge).toHaveAttribute('aria-valuenow', `${Math.ceil(health / 1.5)}`);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();
  await expectAccessible(page);
});

test('after a game over, Enter tries the same level again', async ({ page }) => {
  await setFrameRate(page, 2);
  await openGame(page, 'game=shooter&level=7&seed=1');
  await expect(button(page, 'Retry level 7')).toBeFocused({ timeout: 90_000 });
  await page.evaluate('window.frameClock.step = 0');
  await page.keyboard.press('Enter');
  await expect.poll(() => state(page)).toMatchObject({ level: 7, tick: 0, lives: 3, score: 0 });
});

test("the boss's health never covers a ship that shelters at the top", async ({ page }) => {
  await openLevel(page, level([gift('barrier'), { type: 'boss', x: 1420 }]));
  for (const key of ['ArrowUp', 'ArrowRight']) await page.keyboard.down(key);
  await expect.poll(() => ship(page)).toEqual({ x: 1249, y: 14 });
  const nose = 1249 + 50;
  const field = await page.locator('.shooter-field').boundingBox();
  const health = await page.locator('.shooter-boss').boundingBox();
  expect(health.x).toBeGreaterThan(field.x + (nose / 1600) * field.width);
});
