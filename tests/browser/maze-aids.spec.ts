// The maze's help for its player: foresight, the guard, hints and first-game prompts.
import { botMoves, FROZEN, move, stat } from './support/maze.ts';
import { expect, expectAccessible, openGame, openLevel, state, test } from './support/page.ts';
import { openSettings } from './support/stored.ts';

const ROOM = { map: ['#######', '#P....R', '#......', '#######'], rules: FROZEN };

test("foresight gives each move's chance, plays no turn, and is remembered", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openLevel(page, { map: ['###', '.PR', '...'], rules: { shootChance: 0 } });
  await expect(page.locator('.maze-chances')).toBeHidden();
  await page.keyboard.press('f');
  // Up is a wall. Right is the robot's square. A shot meets the robot before it can arrive.
  await expect(page.locator('.maze-chances dd')).toHaveText([
    '100%',
    '0%',
    '0%',
    '100%',
    '0%',
    '50%',
  ]);
  expect((await state(page)).tick).toBe(0);
  await expectAccessible(page);

  await page.goto('/');
  await openSettings(page);
  await expect(page.getByRole('checkbox', { name: /^Foresight/ })).toBeChecked();
});

test('a small risk takes no more room under the board than any other', async ({ page }) => {
  await openLevel(page, {
    map: ['####', '.P.R', '....'],
    rules: { moveChance: 0.2, shootChance: 0 },
  });
  await page.keyboard.press('f');
  await expect(page.locator('.maze-chances [data-move=right] dd')).toHaveText('20%');
  const odds = page.locator('.maze-chances [data-move]');
  const rows = await odds.evaluateAll((all) => all.map((one) => one.firstElementChild.offsetTop));
  expect(new Set(rows).size).toBe(1);
});

test('with the guard on, a step into a wall needs a second press, and holding is not one', async ({
  page,
}) => {
  await openLevel(page, ROOM);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('checkbox', { name: /^Guard/ }).check();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Resume' }).click();

  for (let i = 0; i < 3; i++) await page.keyboard.down('ArrowUp');
  await page.keyboard.up('ArrowUp');
  expect(await state(page)).toMatchObject({ tick: 0, lives: 3 });
  await expect(page.locator('[aria-live]', { hasText: 'That is a wall' })).toBeAttached();
  expect(await move(page, 'right', 'up')).toMatchObject({ tick: 1, lives: 3 });
  expect(await move(page, 'up')).toMatchObject({ tick: 2, lives: 2 });
});

test("Hint asks once, names the bot's move without playing it, and makes the run unranked", async ({
  page,
}) => {
  await openGame(page, 'game=maze&seed=7');
  const question = page.getByRole('dialog', { name: 'Use a hint?' });
  await page.keyboard.press('h');
  await expect(question).toContainText('makes this run unranked');
  await page.keyboard.press('Space');
  await expect(page.getByText('Unranked')).toBeHidden();
  await page.keyboard.press('h');
  await question.getByRole('button', { name: 'Show the hint' }).click();
  const [first] = await botMoves({ seed: 7 });
  const hint = new RegExp(`Hint: (step )?${first}`);
  await expect(page.locator('[aria-live]', { hasText: hint })).toBeAttached();
  await expect(page.getByText('Unranked: used a hint', { exact: true })).toBeVisible();
  expect((await state(page)).tick).toBe(0);
  await page.keyboard.press('h');
  expect((await move(page, 'fire')).tick).toBe(1);
});

test('a first game teaches each thing once, and takes no key', async ({ page }) => {
  const prompt = page.locator('.strip-slot');
  const map = ['#########', '#.......#', '#.P...R..', '#.......#', '#########'];
  await openLevel(page, { map, rules: FROZEN });
  await expect(prompt).toContainText('Step');
  await move(page, 'right');
  await expect(prompt).toContainText('Fire');
  await move(page, 'fire');
  await expect(prompt).toContainText('Wait');
  await move(page, 'wait', 'wait');
  await expect(stat(page, 'robots')).toHaveText('0');
  await expect(prompt).toContainText('lit opening');
  await move(page, 'up', 'wait', 'wait', 'wait', 'wait');
  await expect(prompt).toContainText('Walls are deadly');
  expect((await state(page)).tick).toBe(9);

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Restart' }).click();
  await expect(stat(page, 'robots')).toHaveText('1');
  await expect(page.locator('.maze-legend')).toBeVisible();
  await expect(prompt).toBeEmpty();
});

test('the demonstration behind the home screen uses up no prompt', async ({ page }) => {
  await page.goto('/');
  await expect(page.locator('canvas')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.locator('.strip-slot')).toContainText('Step');
});
