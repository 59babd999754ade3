// Winning a level of the campaign by touch alone, and by a gamepad alone.
import type { Page } from '@playwright/test';
import { plugGamepad, pressPad } from './support/gamepad.ts';
import { botMoves, commandState } from './support/maze.ts';
import { expect, openGame, state, test, untilPlaying } from './support/page.ts';

const SEED = 7;

/** The bot's moves through the first level, and the hash that they end on. */
async function winningMoves() {
  const moves = await botMoves({ seed: SEED });
  return { moves, hash: commandState(`--seed ${SEED}`, moves).hash };
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  const SWIPES = { up: [0, -70], down: [0, 70], left: [-70, 0], right: [70, 0] };

  async function swipe(page: Page, [dx, dy]: number[]) {
    const touch = await page.context().newCDPSession(page);
    const at = (part: number) => [{ x: 195 + dx * part, y: 330 + dy * part }];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
    for (const part of [0.5, 1]) {
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(part) });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await touch.detach();
  }

  test('swipes and the on-screen buttons win a level', async ({ page }) => {
    const { moves, hash } = await winningMoves();
    await openGame(page, `game=maze&seed=${SEED}`);
    const pad = page.getByRole('group', { name: 'Touch controls' });
    for (const [turn, move] of moves.entries()) {
      if (move in SWIPES && turn % 2 === 0) await swipe(page, SWIPES[move]);
      else await pad.getByRole('button', { name: move }).tap();
    }
    expect(await state(page)).toMatchObject({ status: 'won', hash });
    await page.getByRole('button', { name: 'Next level' }).tap();
    expect(await state(page)).toMatchObject({ level: 2, tick: 0 });
  });
});

test.describe('on a phone held sideways', () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });

  test('the HUD is one row, and no button covers the prompt', async ({ page }) => {
    await openGame(page, 'game=shooter&level=2');
    expect((await page.locator('.hud').boundingBox()).height).toBeLessThan(50);
    await openGame(page, `game=maze&seed=${SEED}`);
    expect((await page.locator('.hud').boundingBox()).height).toBeLessThan(50);
    const down = await page.getByRole('button', { name: 'down' }).boundingBox();
    expect((await page.locator('.strip').boundingBox()).x).toBeGreaterThan(down.x + down.width);
  });

  test('the pause menu needs no scrolling', async ({ page }) => {
    await openGame(page, `game=maze&seed=${SEED}&level=2`);
    await page.getByRole('button', { name: 'Menu' }).tap();
    await expect(page.getByRole('button', { name: 'Quit' })).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('heading', { name: 'Paused' })).toBeInViewport({ ratio: 1 });
  });
});

test.describe('with a gamepad', () => {
  const BUTTONS = { fire: 0, wait: 1, undo: 6, start: 9, up: 12, down: 13, left: 14, right: 15 };
  const TILTS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

  test.beforeEach(({ page }) => plugGamepad(page));

  test('the cross, the stick and the buttons win a level', async ({ page }) => {
    const { moves, hash } = await winningMoves();
    await openGame(page, `game=maze&seed=${SEED}`);
    for (const [turn, move] of moves.entries()) {
      await pressPad(
        page,
        move in TILTS && turn % 2 ? { axes: TILTS[move] } : { button: BUTTONS[move] },
      );
    }
    expect(await state(page)).toMatchObject({ status: 'won', hash });
    await expect(page.getByRole('heading', { name: 'You win' })).toBeVisible();
    await pressPad(page, { button: BUTTONS.fire });
    expect(await state(page)).toMatchObject({ level: 2, tick: 0 });
  });

  test('it works the menus, undo and a slider', async ({ page }) => {
    await page.goto('/');
    await pressPad(page, { button: BUTTONS.fire });
    await untilPlaying(page);
    for (const name of ['fire', 'wait', 'undo', 'right', 'fire'])
      await pressPad(page, { button: BUTTONS[name] });
    await expect.poll(async () => (await state(page)).tick).toBe(1);
    for (const name of ['start', 'up', 'up', 'fire'])
      await pressPad(page, { button: BUTTONS[name] });
    const volume = page.getByLabel('Master volume');
    await expect(volume).toBeFocused();
    await pressPad(page, { button: BUTTONS.left });
    await expect(volume).toHaveValue('0.75');
    for (const name of ['wait', 'wait']) await pressPad(page, { button: BUTTONS[name] });
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });
});

test.describe('on an iPhone', () => {
  test.use({ sound: true });

  test('the silent switch does not mute the game, and a muted game leaves other music on', async ({
    page,
  }) => {
    await page.addInitScript("navigator.audioSession = { type: 'auto' }");
    await openGame(page, 'game=maze&seed=1');
    const session = () => page.evaluate('navigator.audioSession.type');
    await page.keyboard.press('Enter');
    await expect.poll(session).toBe('playback');
    await page.keyboard.press('m');
    await expect.poll(session).toBe('ambient');
  });
});
