// The maze, played from its first key to its endings.
import { botMoves, commandState, FROZEN, move, stat, walkToDefeat } from './support/maze.ts';
import { expect, expectAccessible, openGame, openLevel, state, test } from './support/page.ts';

test('keys alone win a level, on the hash that the command gives, and Enter goes on', async ({
  page,
}) => {
  const moves = await botMoves({ seed: 7 });
  await openGame(page, 'game=maze&seed=7');
  const won = await move(page, ...moves);
  expect(won).toMatchObject({
    status: 'won',
    score: 60,
    hash: commandState('--seed 7', moves).hash,
  });
  await expect(page.getByRole('heading', { name: 'You win' })).toBeVisible();
  expect(await move(page, 'wait')).toMatchObject({
    level: 2,
    tick: 0,
    score: 60,
    lives: won.lives,
  });
  await expect(stat(page, 'score')).toHaveText('60');
  await expect(stat(page, 'level')).toHaveText('2');
  await expect(stat(page, 'robots')).toHaveText('8');
});

test('keys alone lose a game, on the hash that the command gives', async ({ page }) => {
  await openGame(page, 'game=maze&seed=7');
  const moves = await walkToDefeat(page);
  expect(await state(page)).toMatchObject({
    status: 'lost',
    hash: commandState('--seed 7', moves).hash,
  });
  await expect(stat(page, 'lives')).toHaveText('0');
});

test('the last level ends in a victory with the score', async ({ page }) => {
  await openGame(page, 'game=maze&seed=6&level=10');
  await move(page, ...(await botMoves({ seed: 6, start: 10 })));
  await expect(page.getByRole('dialog', { name: 'Victory!' })).toContainText('Score 240');
});

test('a lost life is shown with its cause, and spoken', async ({ page }) => {
  await openLevel(page, { map: ['#####..', '#P#...R', '#......'], rules: FROZEN });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await move(page, 'up');
  await expect(page.locator('.maze-banner')).toHaveText('Fried by a wall2 lives left');
  await expect(
    page.locator('[aria-live]', { hasText: 'Fried by a wall. 2 lives left' }),
  ).toBeAttached();
  await expect(page.locator('.maze-flash')).toHaveCSS('animation-name', 'maze-flash');
  await expect(page.locator('.maze-broken')).toBeAttached();
  await expect(stat(page, 'lives')).toHaveText('2');

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.resume();
  await expect(page.locator('.maze-flash')).toHaveCSS('animation-name', 'none');
  await expect(page.locator('.maze-flash')).toBeHidden();
});

test('Endless counts down to the Hunter, and goes on into the room next door', async ({ page }) => {
  const options = '--seed 7 --mode endless';
  const [first, ...rest] = await botMoves({ seed: 7, mode: 'endless' });
  await openGame(page, 'game=maze&seed=7&mode=endless');
  await expect(stat(page, 'room')).toHaveText('1');
  const turns = Number(await stat(page, 'hunter').textContent());
  await move(page, first);
  await expect(stat(page, 'hunter')).toHaveText(String(turns - 1));
  await move(page, ...rest);
  await expect(page.getByRole('dialog', { name: 'You win' })).toContainText('Room 1 cleared');
  await move(page, 'wait');
  expect((await move(page, 'fire')).hash).toBe(
    commandState(options, [first, ...rest, 'fire']).hash,
  );
});

test("a Daily's result is copied as a few lines", async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.setFixedTime('2031-03-04T23:30:00Z');
  await openGame(page, 'game=maze&mode=daily');
  const moves = await walkToDefeat(page);
  await page.getByRole('button', { name: 'Copy result' }).click();
  await expect(page.getByText('Copied')).toBeVisible();
  const { score } = await state(page);
  expect((await page.evaluate(() => navigator.clipboard.readText())).split(/\r?\n/)).toEqual([
    'Voltmaze Daily 2031-03-04',
    '💥',
    `${score} points, 0 rooms, ${moves.length} turns`,
  ]);
});

test("the maze's menu is accessible, and starts a chosen level", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/');
  await page.getByRole('button', { name: /^Voltmaze/ }).click();
  await expect(page.getByRole('button', { name: 'Campaign' })).toBeFocused();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Level 3' }).click();
  await expect(stat(page, 'level')).toHaveText('3');

  await page.goto('/');
  await page.getByRole('button', { name: /^Voltmaze/ }).click();
  await page.getByRole('button', { name: 'Room 5' }).click();
  await expect(stat(page, 'level')).toHaveText('5');
  await expect(page.locator('[data-message=intro]')).toBeVisible();
  expect((await state(page)).pieces).not.toHaveLength(0);
});
