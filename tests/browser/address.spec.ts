// What the page's address starts, and what it says when it cannot.
import { cli, expect, openGame, openMazeMenu, state, test, untilPlaying } from './support/page.ts';

test('a game and a seed start what the command starts, and leave the address', async ({ page }) => {
  await openGame(page, 'game=maze&seed=7&keep=1');
  expect(await state(page)).toEqual(JSON.parse(cli('run', 'levels/maze', '--seed', '7', '--json')));
  await expect(page).toHaveURL(/\/\?keep=1$/);
  await page.reload();
  await expect(page.getByRole('button', { name: 'Continue' })).toBeVisible();
  expect(await state(page)).toBeNull();
});

test('a level past the first is unranked, from the address and from the picker', async ({
  page,
}) => {
  await openGame(page, 'game=maze&level=4');
  expect((await state(page)).level).toBe(4);
  await expect(page.getByText('Unranked: did not start on the first level')).toBeVisible();
  await openMazeMenu(page);
  await page.getByRole('button', { name: 'Level 10' }).click();
  await untilPlaying(page);
  expect((await state(page)).robots).toHaveLength(24);
});

test("the Daily's seed is the UTC date", async ({ page }) => {
  await page.clock.setFixedTime(new Date('2027-03-04T23:30:00-05:00'));
  await openGame(page, 'game=maze&mode=daily&seed=1');
  const expected = cli('run', 'maze', '--mode', 'descent', '--seed', '20270305', '--json');
  expect((await state(page)).hash).toBe(JSON.parse(expected).hash);
});

test('Endless starts at any level, as in the command', async ({ page }) => {
  await openGame(page, 'game=maze&mode=endless&seed=7&level=4');
  const started = cli('run', 'maze', '--mode', 'endless', '--seed', '7', '--level', '4', '--json');
  expect(await state(page)).toEqual(JSON.parse(started));
});

test('a part that cannot be loaded is reported, and the game plays on', async ({
  page,
  errors,
}) => {
  await openGame(page, 'game=maze&seed=7');
  await page.route('**/assets/overlay-*', (route) => route.abort());
  await page.keyboard.press('Backquote');
  await expect(page.getByRole('alert').first()).toContainText('could not be loaded');
  await page.keyboard.press('Space');
  expect(await state(page)).toMatchObject({ tick: 1 });
  errors.splice(0, Infinity, ...errors.filter((error) => !error.includes('ERR_FAILED')));
});

for (const [query, message] of [
  ['game=<b>pong</b>', 'There is no game "<b>pong</b>"'],
  ['game=maze&mode=constructor', 'has no mode "constructor"'],
  ['game=maze&level=11', 'there is no level 11; the last is 10'],
  ['game=maze&level=0', 'level must be a whole number from 1'],
  ['game=maze&seed=4294967296', 'seed must be a whole number from 0 to 4294967295'],
]) {
  test(`${query} is explained on the home screen`, async ({ page }) => {
    await page.goto(`/?${query}`);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
    expect(await state(page)).toBeNull();
  });
}

test('without WebGL2 a plain message says so', async ({ page, errors }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto('/?game=maze');
  await expect(page.getByRole('alert')).toContainText('Voltmaze needs WebGL2');
  expect(errors.splice(0).filter((error) => !error.includes('WebGL context'))).toEqual([]);
});

test('a browser that is too old gets a message in place of the arcade', async ({ page }) => {
  await page.addInitScript(() => delete Document.prototype.adoptedStyleSheets);
  await page.goto('/?game=maze');
  await expect(page.getByRole('alert')).toContainText('too old for Voltmaze. It needs Chrome');
  await expect(page.getByRole('button')).toHaveCount(0);
});
