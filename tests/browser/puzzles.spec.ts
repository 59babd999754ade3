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
import { savedHashes, storedRecords } from './support/stored.ts';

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
  await press(page, 'Enter');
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

test('a puzzle keeps one save, which only a new move replaces', async ({ page }) => {
  const summaries = async () =>
    Object.entries(await storedRecords(page))
      .filter(([key]) => key.startsWith('saves/'))
      .map(([, { value }]) => value.summary.replace('Custom, puzzle ', ''))
      .sort((a, b) => a.localeCompare(b));
  await openLevel(page, { levels: [corridor(4), corridor(5)] });
  const attempt = async (number, steps) => {
    await page.keyboard.press('Escape');
    await button(page, 'All puzzles').click();
    await card(page, number).click();
    await untilPlaying(page);
    await press(page, 'ArrowRight', steps);
  };
  await press(page, 'ArrowRight', 3);
  await attempt(2, 2);
  await attempt(1, 0);
  await expect.poll(summaries).toEqual(['1, turn 0', '1, turn 3', '2, turn 2']);
  await press(page, 'ArrowRight');
  await expect.poll(summaries).toEqual(['1, turn 1', '2, turn 2']);

  await press(page, 'ArrowRight', 3);
  await button(page, 'Next puzzle').click();
  await expect.poll(summaries).toEqual(['2, turn 0', '2, turn 2']);
  await press(page, 'ArrowRight');
  await expect.poll(summaries).toEqual(['2, turn 1']);
});

test('a run that has other levels beside a puzzle keeps its save', async ({ page }) => {
  const attempt = async (level, steps) => {
    await openLevel(page, level);
    await press(page, 'ArrowRight', steps);
    return (await state(page)).hash;
  };
  await attempt(corridor(4), 3);
  const mixed = await attempt({ levels: [corridor(4), { map: ['P..R'] }] }, 2);
  const latest = await attempt(corridor(4), 1);
  await expect.poll(async () => new Set(await savedHashes(page))).toEqual(new Set([mixed, latest]));
});
