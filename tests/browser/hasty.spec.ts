// A hasty player loses nothing, and a press that is meant is never eaten.
import type { Page } from '@playwright/test';
import { commandState, move } from './support/maze.ts';
import { button, expect, openGame, openLevel, state, test } from './support/page.ts';
import { card, corridor, press } from './support/puzzles.ts';

test.use({ viewport: { width: 640, height: 480 }, hasTouch: true });

/** Presses keys at given milliseconds. They carry their times, since a busy machine would space them out. */
async function pressAt(page: Page, presses: [at: number, key: string, code?: string][]) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const sent = presses.flatMap(([at, key, code = `Key${key.toUpperCase()}`]) => {
    const text = key === 'Enter' ? '\r' : key.length === 1 ? key : undefined;
    const event = { key, code, timestamp: start + at / 1000 };
    return [
      session.send('Input.dispatchKeyEvent', { ...event, type: 'keyDown', text }),
      session.send('Input.dispatchKeyEvent', { ...event, type: 'keyUp' }),
    ];
  });
  await Promise.all(sent);
}

for (const name of ['Dave', 'zap m']) {
  test(`"${name}", begun before the end screen, is the name and nothing else`, async ({ page }) => {
    await openGame(page, 'game=maze&seed=3');
    const steps = Array.from({ length: 40 }, (_, i) => [i, 'w'] as [number, string]);
    const letters = name
      .split('')
      .map((key, i) => [540 + i, key, key === ' ' ? 'Space' : undefined]);
    await pressAt(page, [...steps, ...letters]);
    await expect(page.getByLabel('Your name')).toHaveValue(name);
    await page.keyboard.press('ArrowUp');
    await page.keyboard.type('y');
    await expect(page.getByLabel('Your name')).toHaveValue(`${name}y`);
    expect((await state(page)).status).toBe('lost');
  });
}

test('Undo answers a tap that goes on from the game, and a double Enter plays no turn', async ({
  page,
}) => {
  await openLevel(page, { levels: [corridor(2), corridor(3)] });
  const up = page.getByRole('button', { name: 'Up', exact: true });
  const undo = page.locator('.retry-bar').getByRole('button', { name: 'Undo' });
  await up.tap();
  while (!(await undo.isVisible())) await page.touchscreen.tap(320, 200);
  await undo.tap();
  expect(await state(page)).toMatchObject({ status: 'playing', tick: 0 });

  await move(page, 'right', 'right');
  await expect(button(page, 'Next puzzle')).toBeFocused();
  await pressAt(
    page,
    [0, 200].map((at) => [at, 'Enter', 'Enter']),
  );
  expect(await state(page)).toMatchObject({ level: 2, tick: 0 });
  await pressAt(page, [[700, 'Enter', 'Enter']]);
  expect(await state(page)).toMatchObject({ level: 2, tick: 1 });
});

test('the buttons of an ending stand still as it appears, so that no tap misses', async ({
  page,
}) => {
  await openLevel(page, { levels: [corridor(2), corridor(3)] });
  await page.addStyleTag({ content: '* { animation-play-state: paused !important }' });
  for (const [name, ...moves] of [
    ['Restart', 'up'],
    ['Next puzzle', 'right', 'right'],
  ]) {
    await move(page, ...moves);
    const entry = page.locator('[data-menu]').getByRole('button', { name });
    const atFirst = await entry.boundingBox();
    await page.evaluate(() => document.getAnimations().forEach((it) => it.cancel()));
    expect.soft(await entry.boundingBox(), name).toEqual(atFirst);
    await press(page, 'z');
  }
});

test('giving up a life asks first, is a logged move, and keeps the run ranked', async ({
  page,
}) => {
  await openGame(page, 'game=maze&seed=7');
  const giveUp = async () => {
    await button(page, 'Give up a life').click();
    await button(page, 'Give it up').click();
    await expect(page.getByRole('heading', { name: 'Paused' })).toBeHidden();
  };
  await press(page, 'Escape');
  await button(page, 'Give up a life').click();
  await press(page, 'Enter');
  expect(await state(page)).toMatchObject({ tick: 0, lives: 3 });
  await giveUp();
  await expect(page.locator('[data-announcer]')).toContainText('Gave up a life. 2 lives left');
  expect(await state(page)).toEqual(commandState('--seed 7', ['give-up']));
  for (let lives = 2; lives > 0; lives--) {
    await press(page, 'Escape');
    await giveUp();
  }
  await expect(page.locator('.ending')).toContainText(/Gave up a life.*Number 1 on this device/);
});

test("the browser's Back goes back one screen, and leaves only from home", async ({ page }) => {
  const back = () => page.evaluate(() => history.back());
  const backTo = async (part) => {
    await back();
    await expect(part).toBeVisible();
  };
  await page.goto('data:text/html,Elsewhere');
  await page.goto('/');
  await page.getByRole('button', { name: /^Voltmaze/ }).click();
  await button(page, 'Puzzles').click();
  await card(page, 1).click();
  await button(page, 'Menu').click();
  await button(page, 'Help').click();
  await expect(page.getByRole('dialog', { name: 'Help' })).toBeVisible();
  await back();
  await expect(page.getByRole('dialog', { name: 'Help' })).toBeHidden();
  await backTo(card(page, 1));
  await backTo(button(page, 'Campaign'));
  await button(page, 'Level editor').click();
  await expect(page.locator('.editor')).toBeVisible();
  await backTo(button(page, 'Campaign'));
  await backTo(page.locator('.home'));

  await page.getByRole('button', { name: /^Snake/ }).click();
  await button(page, 'AUTO PLAY').click();
  await expect(page.locator('.play')).toBeVisible();
  await backTo(button(page, 'RESUME'));
  await backTo(button(page, 'AUTO PLAY'));
  await press(page, 'Escape');
  await page.reload();
  await expect(page.locator('.home')).toBeVisible();
  await backTo(page.getByText('Elsewhere'));
});
