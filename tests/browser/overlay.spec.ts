// The overlay's ways through time, and its inspector, in the maze.
import {
  debugLevel,
  openOverlay,
  overlay,
  play,
  replayInNode,
  systemBox,
} from './support/overlay.ts';
import { expect, expectAccessible, openGame, state, test } from './support/page.ts';

const ROOM = {
  map: ['#######', '#.....#', '..P..R#', '#.....#', '#######'],
  rules: { moveChance: 0, shootChance: 0 },
};

const button = (page, name) => overlay(page).getByRole('button', { name, exact: true });
const row = (page, name) => page.getByRole('listitem').filter({ has: systemBox(page, name) });
const board = (page) => page.getByRole('img', { name: 'Voltmaze board' });

test('a turn can be stepped a system at a time, forward and back', async ({ page }) => {
  await debugLevel(page, ROOM);
  await button(page, 'Pause').click();
  expect(await play(page, 'Space')).toMatchObject({ tick: 1, shots: [] });
  await expect(row(page, 'input')).toHaveAttribute('aria-current', 'step');
  await button(page, 'Step system').click();
  expect((await state(page)).shots).toMatchObject([{ x: 2 }]);
  await expect(row(page, 'input')).toContainText('Shot added');
  expect((await play(page, 'Period', 'Period', 'Period')).shots).toMatchObject([{ x: 3 }]);
  await row(page, 'shot-advance').getByRole('button', { name: 'Shot moved' }).click();
  await expect(row(page, 'shot-advance')).toContainText('Position.x 2 → 3');
  await expectAccessible(page);
  expect((await play(page, 'Comma')).shots).toMatchObject([{ x: 2 }]);
  const second = await play(page, 'BracketRight', 'BracketRight');
  expect(second).toMatchObject({ tick: 2, shots: [{ x: 4 }] });
  await button(page, 'Resume').click();
  expect(await play(page, 'Enter')).toMatchObject({ tick: 3, score: 10 });
});

test('it breaks on an event, and goes to just before its system', async ({ page }) => {
  await debugLevel(page, ROOM);
  await page.getByLabel('Break on').selectOption('robot-died');
  await play(page, 'Space', 'Enter');
  await expect(button(page, 'Resume')).toBeHidden();
  await play(page, 'Enter');
  await expect(overlay(page)).toContainText('Stopped on robot-died, from collision');
  await button(page, 'Just before it').click();
  expect(await state(page)).toMatchObject({ tick: 3, robots: [{ x: 5 }], shots: [{ x: 5 }] });
  expect(await play(page, 'Backquote')).toMatchObject({ tick: 3 });
  await expect.poll(async () => (await state(page)).score).toBe(10);
});

test('the timeline goes to any tick, and play goes on from there', async ({ page }) => {
  await openGame(page, 'game=maze&seed=7');
  await openOverlay(page);
  const hashes = [];
  for (const key of ['Space', 'Enter', 'Enter', 'Space', 'Enter']) {
    if (hashes.length === 2) await play(page, 'Digit3');
    hashes.push((await state(page)).hash);
    await play(page, key);
  }
  hashes.push((await state(page)).hash);
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await expect(timeline).toHaveAttribute('max', '5');
  for (const tick of [1, 4, 0, 5, 1]) {
    await timeline.fill(String(tick));
    expect(await state(page)).toMatchObject({ tick, hash: hashes[tick] });
    await expect(systemBox(page, 'robot-move')).toBeChecked({ checked: tick < 2 });
  }
  await page.keyboard.press('Escape');
  const branch = await play(page, 'ArrowLeft');
  await expect(overlay(page)).toContainText('2 of 2');
  await expect(overlay(page)).toContainText(`Seed7Hash${branch.hash}`);
  await expect(overlay(page)).toContainText(/Frame[\d.]+ msDraw calls[1-9]/);
});

test('a click inspects a square; edits are checked, played on and saved as a test', async ({
  page,
}) => {
  await debugLevel(page, { ...ROOM, map: ['#######', '#.....#', '..PR..#', '#.....#', '#######'] });
  await expect(button(page, 'Wall 19')).toBeVisible();
  await board(page).click();
  const x = page.getByRole('group', { name: /^Robot #/ }).getByLabel('Position.x');
  await expect(x).toHaveValue('3');
  await x.fill('40');
  await x.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('A robot must stay on the board.');
  await expect(x).toHaveValue('3');
  await expectAccessible(page);
  await x.fill('1');
  await x.press('Enter');
  await button(page, 'Player 1').click();
  await page.getByLabel('Player.facing').selectOption('left');
  const last = await play(page, 'Digit2', 'Space');
  expect(last).toMatchObject({ tick: 1, robots: [], score: 10 });
  expect(await replayInNode(page)).toEqual(last);
});

test('squares and coordinates are drawn over the board, until the overlay closes', async ({
  page,
}) => {
  await debugLevel(page, ROOM);
  const layer = page.locator('.debug-layer');
  const inked = () =>
    layer.evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter(Boolean).length;
    });
  await button(page, 'Squares').click();
  await expect.poll(inked).toBeGreaterThan(0);
  const lines = await inked();
  await button(page, 'Coordinates').click();
  await expect.poll(inked).toBeGreaterThan(lines);
  await play(page, 'Backquote');
  await expect(layer).toHaveCount(0);
});

test('a pause keeps the end screen off the board, and a lost game takes no edit', async ({
  page,
}) => {
  await debugLevel(page, { ...ROOM, rules: { ...ROOM.rules, lives: 1 } });
  await play(page, 'ArrowUp', 'ArrowUp');
  await expect(page.getByRole('dialog', { name: 'You lose' })).toBeVisible();
  await button(page, 'Pause').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Player 1').click();
  await page.getByLabel('Player.lives').fill('3');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Step back a tick first');
  expect((await state(page)).lives).toBe(0);
  await page.getByLabel('Player.lives').blur();
  expect(await play(page, 'BracketLeft')).toMatchObject({ status: 'playing', tick: 1 });
});
