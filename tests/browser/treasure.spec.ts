// Treasure Finder in the page: each mode, each result in words, and a board that stays hidden.
import { readFileSync } from 'node:fs';
import { treasure } from '../../src/games/treasure/rules/game.ts';
import { perform } from '../../src/kernel/actions.ts';
import { botFor } from '../../src/kernel/autoplay.ts';
import { stateOf } from '../../src/kernel/state.ts';
import { playing } from '../games/play.ts';
import { drawFrames, holdFrames } from './support/frames.ts';
import { plugGamepad } from './support/gamepad.ts';
import { dropFile, expect, expectAccessible, openGame, ROOT, state, test } from './support/page.ts';
import { KEYS } from './support/snake.ts';
import { savedHashes } from './support/stored.ts';

test.use({ viewport: { width: 720, height: 600 } });
test.beforeEach(({ page }) => holdFrames(page));

/** The pause before a turn that plays itself. */
const pause = (page) => drawFrames(page, 1, 500);

async function openBoard(page, level) {
  await page.goto('/');
  await dropFile(page, JSON.stringify({ game: 'treasure', ...level }));
  await expect(page.locator('.treasure-panel')).toBeVisible();
  await drawFrames(page, 1, 0);
}

for (const { id, path, patch } of treasure.modes) {
  test(`${id} is played to its end by keys, as the rules play it`, async ({ page }) => {
    const level = { ...JSON.parse(readFileSync(`${ROOT}/levels/${path}`, 'utf8')), ...patch };
    const run = playing(treasure).start(level, 5);
    const choose = botFor(run);
    await openGame(page, `game=treasure&mode=${id}&seed=5`);
    await drawFrames(page, 1, 0);
    while (run.world.status === 'playing') {
      const move = treasure.pace(run.world) > 0 ? 'wait' : choose();
      await (move === 'wait' ? pause(page) : page.keyboard.press(KEYS[move]));
      perform(run, move);
    }
    const end = await state(page);
    expect(end).toEqual(stateOf(run));
    expect(end.board.join('')).not.toContain('.');
    await expect(page.getByRole('heading', { name: end.reason })).toBeVisible();
    for (const { name, x, y } of end.players) {
      const line = new RegExp(`${name}: \\w+, at column ${x + 1}, row ${y + 1}`);
      await expect(page.locator('.ending')).toContainText(line);
    }
  });
}

test('each result is shown in words, and the ending gives both conditions', async ({ page }) => {
  const strip = page.locator('.strip');
  const says = async (key, words) => {
    await (key ? page.keyboard.press(key) : pause(page));
    await expect(strip).toContainText(words);
  };
  await openBoard(page, { map: ['1P.T', '....', '.M.2'] });
  await says('ArrowUp', 'Player 1 made an invalid move');
  await says('ArrowRight', 'Player 1 is paralyzed and will miss a turn');
  await says('KeyA', 'Player 2 moved to an empty square');
  await expectAccessible(page);
  await page.keyboard.press('ArrowUp');
  await says('', 'Player 1 skipped a turn');
  await says('ArrowLeft', 'Player 2 stepped on a mine');
  await says('ArrowRight', 'Player 1 moved');
  await says('ArrowRight', 'Player 1 found the treasure');
  await expect(page.locator('.ending p')).toHaveText([
    'Player 1: winner, at column 4, row 1',
    'Player 2: dead, at column 2, row 3',
  ]);
  await expectAccessible(page);
});

test.describe('in pixels', () => {
  test.use({ drawing: true });

  test('the hidden board never shows early, in the picture, the page or the state', async ({
    page,
  }) => {
    const look = async () => {
      await drawFrames(page, 2, 4000);
      const picture = await page.locator('canvas').screenshot();
      return {
        picture,
        words: await page.locator('#app').innerHTML(),
        board: (await state(page)).board,
      };
    };
    const looks = [];
    for (const map of [
      ['1....', '...M.', '..T..', 'P....', '....2'],
      ['1...M', '...P.', '.....', '..T..', '....2'],
    ]) {
      await openBoard(page, { map, rules: { clues: true } });
      await page.keyboard.press('ArrowRight');
      await page.keyboard.press('ArrowLeft');
      const during = await look();
      await page.getByRole('button', { name: 'Quit' }).click();
      await expect(page.getByRole('heading', { name: 'Player 1 quit' })).toBeVisible();
      looks.push({ during, after: await look() });
    }
    const [one, other] = looks;
    expect(one.during.board).toEqual(['--...', '.....', '.....', '.....', '...--']);
    expect(one.during.words).toBe(other.during.words);
    expect(one.during.picture.equals(other.during.picture)).toBe(true);
    expect(one.after.picture.equals(other.after.picture)).toBe(false);
  });
});

test("keys pressed in the computer's turn wait for it, and Q quits", async ({ page }) => {
  await openBoard(page, { mode: 'computer', map: ['1.......', '........', 'T......2'] });
  for (const key of ['ArrowRight', 'ArrowDown', 'KeyQ']) await page.keyboard.press(key);
  expect((await state(page)).tick).toBe(1);
  await pause(page);
  await pause(page);
  expect(await state(page)).toMatchObject({
    reason: 'Player 1 quit',
    players: [{ x: 1, y: 1 }, {}],
  });
});

test('a click on the next square steps there, and so does a gamepad', async ({ page }) => {
  await plugGamepad(page);
  await openBoard(page, { map: ['.1.', '..2', 'T..'] });
  await page.locator('canvas').click();
  await page.evaluate('readings.push({ button: 12 }, {})');
  await expect.poll(async () => (await state(page)).tick).toBe(2);
  expect((await state(page)).players).toMatchObject([
    { x: 1, y: 1 },
    { x: 2, y: 0 },
  ]);
});

test('the menu leads with Clues, offers Continue after a reload, and passes axe', async ({
  page,
}) => {
  await page.goto('/');
  await page.getByRole('button', { name: /^Treasure Finder/ }).click();
  await expect(page.getByRole('button', { name: 'Clues vs computer' })).toBeFocused();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Help' }).click();
  await expect(page.getByRole('dialog')).toContainText('A mine kills');
  await expectAccessible(page);
  await openBoard(page, { map: ['1..', '..2', 'T..'] });
  await page.keyboard.press('ArrowRight');
  const left = await state(page);
  await expect.poll(() => savedHashes(page)).toContain(left.hash);
  await page.goto('/');
  await page.getByRole('button', { name: /^Treasure Finder/ }).click();
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect.poll(() => state(page)).toEqual(left);
});
