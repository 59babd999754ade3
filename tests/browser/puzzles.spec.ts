// Playing puzzles: the picker, undo and restart, hints, wins and challenges.
import { plugGamepad, pressPad } from './support/gamepad.ts';
import { move, stat } from './support/maze.ts';
import {
  button,
  cli,
  dropFile,
  expect,
  expectAccessible,
  openGame,
  openLevel,
  state,
  test,
  untilPlaying,
} from './support/page.ts';
import { card, corridor, ONE_SHOT, press } from './support/puzzles.ts';
import { goOn, play, savedHashes } from './support/stored.ts';

test.use({ viewport: { width: 640, height: 720 } });

test('the shipped puzzles play as the command does, and the picker keeps the best', async ({
  page,
}) => {
  const [first] = JSON.parse(cli('import', 'levels/maze-puzzles')).levels;
  const moves = first.solution.split(' ').flatMap((word) => {
    const [name, times = 1] = word.split('*');
    return Array(Number(times)).fill(name);
  });
  const command = (...more) =>
    JSON.parse(cli(...'run maze --mode puzzles --seed 1 --json'.split(' '), ...more));
  await openGame(page, 'game=maze&mode=puzzles&level=2&seed=1');
  expect(await state(page)).toEqual(command('--level', '2'));

  await openGame(page, 'game=maze&mode=puzzles&seed=1');
  await move(page, ...moves);
  await expect(page.getByRole('heading', { name: 'Perfect!' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Next puzzle').click();
  expect(await move(page, 'wait')).toEqual(command('--moves', `${first.solution} wait`));
  await press(page, 'z', 3);
  expect(await state(page)).toMatchObject({ level: 2, tick: 0, lives: 1 });

  await page.reload();
  await button(page, 'Puzzles').click();
  await expect(card(page, 1)).toContainText(`Best ${moves.length}Par ${first.par}`);
  await expect(card(page, 2)).toBeFocused();
  await expectAccessible(page);
  await press(page, 'Escape');
  await expect(page.getByRole('heading', { name: 'Voltmaze' })).toBeVisible();
});

test('a death offers undo, even after a reload, and one key restarts', async ({ page }) => {
  await openLevel(page, corridor(4));
  await move(page, 'right', 'up');
  await expect(page.getByRole('heading', { name: 'Fried by a wall' })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.reload();
  await button(page, 'Continue').click();
  await page.locator('.retry-bar').getByRole('button', { name: 'Undo' }).click();
  await expect(stat(page, 'turn')).toHaveText('1');

  await move(page, 'down');
  await expect(page.locator('.retry-bar')).toBeVisible();
  await press(page, 'r');
  expect(await state(page)).toMatchObject({ status: 'playing', tick: 0 });
  await press(page, 'y');
  await expect(stat(page, 'turn')).toHaveText('1');
});

test('after a death, a hint says how far to undo', async ({ page }) => {
  await openLevel(page, ONE_SHOT);
  await press(page, 'h');
  await move(page, 'left', 'fire', 'wait', 'up');
  await expect(page.locator('.retry-bar')).toBeVisible();
  await press(page, 'h');
  await expect(page.locator('.strip-slot')).toContainText('Undo 3 moves.');
  await button(page, 'Go back').click();
  expect(await state(page)).toMatchObject({ status: 'playing', tick: 1 });
});

test("hints give the author's words, then the solver's, and mark the win", async ({ page }) => {
  await openLevel(page, ONE_SHOT);
  const message = page.locator('.strip-slot');
  await expect(message).not.toContainText('Save');
  await press(page, 'h');
  await expect(message).toHaveText(ONE_SHOT.hint);

  await move(page, 'left', 'fire', 'wait', 'wait');
  await press(page, 'h');
  await expect(message).toContainText('There is no win from here. Undo 3 moves.');
  await press(page, 'z');
  await expect(message).toContainText('Undo 2 moves.');
  await button(page, 'Go back').click();
  await expect(stat(page, 'turn')).toHaveText('1');
  await press(page, 'h');
  await expect(message).toHaveText('Next move: right. A win is 6 turns away.');

  await move(page, 'right', 'fire', 'right', 'right', 'right', 'right');
  await expect(page.getByRole('dialog')).toContainText('With a hint');
});

test('a challenge opens the puzzle with the turns to beat, and without its moves', async ({
  page,
  context,
  friend,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openLevel(page, corridor(3));
  await move(page, 'wait', 'right', 'right', 'right');
  await expect(page.getByRole('dialog')).toContainText('1 turn over par.');
  await button(page, 'Challenge a friend').click();
  await expect(page.getByText('Link copied.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await friend.goto(link);
  await expect(stat(friend, 'to beat')).toHaveText('4');
  expect((await state(friend)).tick).toBe(0);
  await move(friend, 'right', 'right', 'right');
  await expect(friend.getByRole('dialog')).toContainText('You beat your friend by 1 turn!');

  // A reply that comes to the tab with the win card keeps its number. Matching it ends the challenge.
  await friend.evaluate((reply) => location.assign(reply), link);
  await expect(stat(friend, 'turn')).toHaveText('0');
  await expect(stat(friend, 'to beat')).toHaveText('4');
  await expect(stat(friend, 'best')).toHaveText('3');
  await move(friend, 'wait', 'right', 'right', 'right');
  await dropFile(friend, JSON.stringify(corridor(3)));
  await expect(stat(friend, 'turn')).toHaveText('0');
  await expect(stat(friend, 'to beat')).toHaveCount(0);
});

test('a gamepad picks a puzzle, undoes a death and goes on', async ({ page }) => {
  const tap = async (...buttons) => {
    for (const index of buttons) await pressPad(page, { button: index });
  };
  await plugGamepad(page);
  await page.goto('/');
  await dropFile(page, JSON.stringify({ levels: [corridor(2), corridor(3), corridor(4)] }));
  await untilPlaying(page);
  await press(page, 'Escape');
  await button(page, 'All puzzles').click();
  await expect(card(page, 1)).toBeFocused();
  await tap(15, 0);
  await expect(page.getByRole('heading', { name: 'Walk 3' })).toBeVisible();
  await tap(12);
  await expect(page.locator('.retry-bar')).toBeVisible();
  await tap(6, 15, 15, 15);
  await expect(button(page, 'Next puzzle')).toBeFocused();
  await tap(0);
  expect(await state(page)).toMatchObject({ level: 3, tick: 0 });
});

test('a card, or Next puzzle, goes on with an attempt, and no other attempt deletes it', async ({
  page,
}) => {
  const pick = async (number) => {
    await page.keyboard.press('Escape');
    await button(page, 'All puzzles').click();
    await expect(card(page, 1)).toContainText('Continue');
    await card(page, number).click();
    await untilPlaying(page);
  };
  await openLevel(page, { levels: [corridor(4), corridor(5)] });
  await press(page, 'ArrowRight', 3);
  await pick(2);
  await press(page, 'ArrowRight', 2);
  await pick(1);
  await expect(stat(page, 'turn')).toHaveText('3');
  await press(page, 'ArrowRight');
  await button(page, 'Next puzzle').click();
  await expect.poll(() => state(page)).toMatchObject({ level: 2, tick: 2 });
  const inPack = await state(page);

  await openLevel(page, corridor(5));
  const alone = await move(page, 'wait', 'right', 'right');
  await expect
    .poll(async () => new Set(await savedHashes(page)))
    .toEqual(new Set([inPack.hash, alone.hash]));
  await page.reload();
  await dropFile(page, JSON.stringify({ levels: [corridor(4), corridor(5)] }));
  await expect(card(page, 1)).not.toContainText('Continue');
  await card(page, 2).click();
  await expect.poll(() => state(page)).toMatchObject({ level: 2, tick: 3, player: alone.player });
});

test('undo takes back a restart, even after further steps and a reload', async ({ page }) => {
  await openLevel(page, corridor(6));
  const line = await move(page, 'right', 'right', 'right');
  expect(await play(page, 'r', 'z')).toEqual(line);
  const other = await play(page, 'r', 'Enter');
  await page.reload();
  await goOn(page);
  expect(await play(page, 'z', 'z')).toEqual(line);
  expect(await play(page, 'z', 'y', 'y', 'y')).toEqual(other);
});

test('a hint marks only the win that it led to', async ({ page }) => {
  const win = async (...keys) => {
    await play(page, ...keys);
    await expect(button(page, 'Try again')).toBeVisible();
    return (await page.getByRole('dialog').textContent()).includes('With a hint');
  };
  const steps = ['ArrowRight', 'ArrowRight'];
  await openLevel(page, { levels: [corridor(2, { hint: 'Go right.' }), corridor(3)] });
  expect(await win('h', 'r', ...steps)).toBe(true);
  expect(await win('z', 'y')).toBe(true);
  await page.reload();
  await goOn(page);
  expect(await win()).toBe(true);
  expect(await win('r', 'z')).toBe(true);
  expect(await win('r', ...steps)).toBe(false);
  expect(await win('r', 'h', ...steps)).toBe(true);
  await openLevel(page, corridor(2));
  expect(await win(...steps)).toBe(false);
});
