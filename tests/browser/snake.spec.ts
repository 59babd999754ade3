// Snake's three modes, its clock and its controls.
import { drawFrames, holdFrames } from './support/frames.ts';
import { plugGamepad } from './support/gamepad.ts';
import { button, cli, expect, expectAccessible, openGame, state, test } from './support/page.ts';
import { KEYS, openMenu, tick, untilGo } from './support/snake.ts';

test.use({ viewport: { width: 720, height: 600 } });
test.beforeEach(({ page }) => holdFrames(page));

async function start(page, query = '') {
  await openGame(page, `game=snake&seed=3${query}`);
  return untilGo(page);
}

const headings = ({ snakes }) => snakes.map(({ dir }) => dir);

test('single play eats by the arrows, dies at the edge, and is ranked by name', async ({
  page,
}) => {
  const trace = cli('run', 'snake', '--seed', '3', '--bot', '--max-ticks', '45', '--trace');
  const [first, ...later] = trace
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect((await start(page)).hash).toBe(first.hash);
  for (const { snakes, apples } of later) {
    await page.keyboard.press(KEYS[snakes[0].dir]);
    expect(await tick(page)).toMatchObject({ snakes, apples });
  }
  const { status, score } = await tick(page, 35);
  expect(status).toBe('lost');
  expect(score).toBeGreaterThan(0);
  await expect(page.locator('.ending')).toContainText(`Score ${score}: a new best!`);
  await page.getByLabel('Your name').fill('Sid');
  await expectAccessible(page);
  await page.getByLabel('Your name').press('Enter');
  await expect(page.locator('.ending')).toContainText('Sid');
  await button(page, 'Quit').click();
  await expect(page.getByRole('button', { name: /Open field/ })).toContainText(`Best ${score}`);
  await button(page, 'RANKING').click();
  await expect(page.getByRole('row', { name: /Sid/ }).first()).toContainText(String(score));
});

test('dual play gives WASD to player 1 and the arrows to player 2', async ({ page }) => {
  await start(page, '&mode=dual');
  await page.keyboard.press('KeyA');
  expect(headings(await tick(page))).toEqual(['left', 'up']);
  await page.keyboard.press('KeyS');
  await page.keyboard.press('ArrowRight');
  expect(headings(await tick(page))).toEqual(['down', 'right']);
  expect(await tick(page, 20)).toMatchObject({ status: 'won', winner: 2 });
  await expect(page.getByRole('heading', { name: 'Player 2 wins' })).toBeVisible();
  await expect(page.locator('[data-stat=rounds]')).toContainText('0:1');

  await page.keyboard.press('Enter');
  await untilGo(page);
  expect(await tick(page, 20)).toMatchObject({ status: 'lost', winner: 0 });
  await expect(page.getByRole('heading', { name: 'Draw' })).toBeVisible();
});

test('auto play speeds up by key, and at the top speed fills the board', async ({ page }) => {
  await start(page, '&mode=auto');
  expect((await tick(page, 5)).tick).toBe(5);
  await page.keyboard.press('ArrowRight');
  expect((await tick(page, 1)).tick).toBe(7);
  for (let i = 0; i < 5; i++) await page.keyboard.press('ArrowRight');
  await expect(button(page, 'Max')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page);
  expect(await tick(page)).toMatchObject({ status: 'won', score: 8970 });
  await expect(page.locator('.ending')).toContainText('The board is full');
});

test('two quick turns in one tick are taken in order, and never reverse the snake', async ({
  page,
}) => {
  await start(page);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowDown');
  expect(headings(await tick(page))).toEqual(['left']);
  expect(headings(await tick(page))).toEqual(['down']);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowRight');
  expect((await tick(page)).snakes[0]).toMatchObject({ dir: 'right', alive: true });
});

test('it makes ten moves a second at any frame rate', async ({ page }) => {
  await start(page, '&mode=auto');
  await drawFrames(page, 1, 50);
  for (const [second, rate] of [4, 30, 60, 144].entries()) {
    await drawFrames(page, rate, 1000 / rate);
    expect((await state(page)).tick, `at ${rate} frames a second`).toBe(10 * (second + 1));
  }
});

test('a hidden tab pauses it, and it counts down before it moves again', async ({ page }) => {
  await start(page);
  await tick(page, 2);
  await page.evaluate(() => {
    Object.defineProperties(document, {
      hidden: { value: true },
      visibilityState: { value: 'hidden' },
    });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(button(page, 'RESUME')).toBeVisible();
  expect((await tick(page, 5)).tick).toBe(2);
  const whileCounting = await button(page, 'RESUME').evaluate(async (resume: HTMLElement) => {
    resume.click();
    await Promise.resolve();
    window.drawFrame(500);
    return [document.querySelector('.snake-countdown')?.textContent, window.voltmaze.state().tick];
  });
  expect(whileCounting).toEqual(['3', 2]);
  await untilGo(page);
  expect((await tick(page)).tick).toBe(3);
});

test('the menus have exactly their entries, work by keys and pass axe', async ({ page }) => {
  const entries = page.locator('.menu .entry > span');
  await openMenu(page);
  await expect(entries).toHaveText([
    'SINGLE PLAY',
    'DUAL PLAY',
    'AUTO PLAY',
    'LOAD',
    'RANKING',
    'EXIT',
  ]);
  await expectAccessible(page);
  await page.getByRole('button', { name: /Pillars/ }).click();
  for (const [mode, saves] of [
    ['SINGLE', ['SAVE']],
    ['DUAL', []],
    ['AUTO', []],
  ] as const) {
    await button(page, `${mode} PLAY`).press('Enter');
    await expect(page.locator('.play')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(entries).toHaveText(['RESUME', 'RESTART', ...saves, 'EXIT']);
    await expectAccessible(page);
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Enter');
  }
  await button(page, 'Help').click();
  await expect(page.getByRole('dialog')).toContainText('An apple is worth 10 points');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'EXIT').click();
  await expect(page.getByRole('button', { name: /^Treasure Finder/ })).toBeVisible();
});

test('a gamepad steers', async ({ page }) => {
  await plugGamepad(page);
  await start(page);
  await page.evaluate('readings.push({ button: 14 }, {}, { axes: [0, 1] }, {})');
  await expect.poll(() => page.evaluate('readings.length')).toBe(0);
  expect([...headings(await tick(page)), ...headings(await tick(page))]).toEqual(['left', 'down']);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('each player of a dual game has a pad', async ({ page }) => {
    await start(page, '&mode=dual');
    await page.getByRole('button', { name: /^Left.*player 1/ }).tap();
    await page.getByRole('button', { name: /^Right.*player 2/ }).tap();
    expect(headings(await tick(page))).toEqual(['left', 'right']);
  });
});
