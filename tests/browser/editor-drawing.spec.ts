// Drawing a maze level by mouse, keyboard and touch.
import { roomMap } from '../../src/games/maze/rules/rooms.ts';
import {
  board,
  draft,
  drag,
  editLevel,
  enter,
  expectMap,
  middleOf,
  openEditor,
  test,
  textBox,
} from './support/editor.ts';
import { button, expect, expectAccessible } from './support/page.ts';

const FIELD = ['......', '......', '......', '......'];

test('each tool draws, and every edit can be undone and made again', async ({ page }) => {
  await editLevel(page, { map: FIELD });
  const use = async (names, ...stroke) => {
    for (const name of names) await button(page, name).click();
    await drag(page, ...stroke);
  };
  const edits = [
    [() => use(['Rectangle'], [0, 0], [3, 2]), '####.. #..#.. ####.. ......'],
    [() => use(['Robot', 'Fill'], [1, 1]), '####.. #RR#.. ####.. ......'],
    [() => use(['Erase', 'Line'], [1, 0], [3, 2]), '#.##.. #R.#.. ###... ......'],
    [() => use(['Player'], [5, 3]), '#.##.. #R.#.. ###... .....P'],
    [() => use(['Paint'], [0, 0], [0, 2], 'right'), '..##.. .R.#.. .##... .....P'],
    [() => button(page, 'Copy left half').click(), '..##.. .R..R. .####. .....P'],
    [() => use(['Wall', 'Left and right'], [0, 0]), '#.##.# .R..R. .####. .....P'],
    [() => enter(page, 'Width', '3'), '#.# .R. .## ...'],
  ];
  const maps = [FIELD, ...edits.map(([, map]) => map.split(' '))];
  for (const [index, [edit]] of edits.entries()) {
    await edit();
    await expectMap(page, maps[index + 1]);
  }
  for (const map of maps.slice(0, -1).reverse()) {
    await page.keyboard.press('Control+z');
    await expectMap(page, map);
  }
  for (const map of maps.slice(1)) {
    await button(page, 'Redo').click();
    await expectMap(page, map);
  }
});

test('a problem is marked on its square and its line, and blocks play', async ({ page }) => {
  await editLevel(page, { map: ['......', '..#...', '.#P#..', '......'], robots: 0 });
  await drag(page, [2, 3]);
  const problem = page.getByRole('button', { name: /the player at \(2, 2\) can reach no opening/ });
  await expect(problem).toBeVisible();
  const [mark, middle] = [
    await page.locator('.map-problem').boundingBox(),
    await middleOf(page, [2, 2]),
  ];
  expect([mark.x + mark.width / 2, mark.y + mark.height / 2]).toEqual([middle.x, middle.y]);
  await expectAccessible(page);
  await page.keyboard.press('F2');
  await expect(page.getByText(/Mend this before you play/)).toBeVisible();
  await problem.click();
  const selected = (box) => box.value.slice(box.selectionStart, box.selectionEnd);
  expect(await textBox(page).evaluate(selected)).toBe('P');
  await drag(page, [2, 1], [2, 1], 'right');
  await expect(page.locator('.map-problem')).toHaveCount(0);
});

test('it starts from an arcade room or a shipped level, and sets the rules', async ({ page }) => {
  await openEditor(page);
  await enter(page, 'Room x', '1');
  await enter(page, 'Room y', '0');
  await button(page, 'Use room').click();
  await expectMap(page, roomMap([1, 0]));
  await enter(page, 'Move chance', '7');
  await page.getByLabel('Friendly fire').check();
  await page.getByLabel('Ties').selectOption('horizontal');
  expect((await draft(page)).rules).toEqual({
    moveChance: 1,
    friendlyFire: true,
    ties: 'horizontal',
  });
  await button(page, 'Levels').click();
  await expectAccessible(page);
  await button(page, 'Live Wire').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Live Wire');
  await button(page, 'Levels').click();
  await page.getByRole('button', { name: /^Untitled/ }).click();
  await expectMap(page, roomMap([1, 0]));
});

test('the keyboard alone draws', async ({ page }) => {
  await editLevel(page, { map: FIELD });
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await board(page).focus();
  await press('l Space ArrowRight ArrowRight ArrowRight Space');
  await press('ArrowDown 3 Space ArrowDown p 2 Space ArrowRight Space ArrowLeft Delete');
  await expectMap(page, ['####..', '...P..', '....R.', '......']);
  await press('1 ArrowDown');
  await page.keyboard.down('Shift');
  await press('ArrowLeft ArrowLeft');
  await page.keyboard.up('Shift');
  await expectMap(page, ['####..', '...P..', '....R.', '.###..']);
  await expect(page.getByText('1, 3: wall')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a finger draws', async ({ page, context }) => {
    await editLevel(page, { map: FIELD });
    await board(page).evaluate(() => document.querySelector('.editor').scrollTo(0, 0));
    const screen = await context.newCDPSession(page);
    const touch = async (type, square) => {
      const touchPoints = square ? [await middleOf(page, square)] : [];
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
    await touch('touchStart', [1, 0]);
    await touch('touchMove', [1, 3]);
    await touch('touchEnd');
    await button(page, 'Robot').tap();
    await touch('touchStart', [4, 1]);
    await touch('touchEnd');
    await expectMap(page, ['.#....', '.#..R.', '.#....', '.#....']);
    await expectAccessible(page);
  });
});
