// The faults that players report with keyboards in other games.
import type { Page } from '@playwright/test';
import { board, openEditor } from './support/editor.ts';
import { drawFrames, holdFrames } from './support/frames.ts';
import {
  button,
  expect,
  openGame,
  openLevel,
  state,
  test,
  undoRanked,
  untilPlaying,
} from './support/page.ts';

const STILL = { moveChance: 0, shootChance: 0 };
const YARD = { map: ['R.......', '........', '..P.....', '........', '........'], rules: STILL };

/** Presses `key` and keeps it down for `repeats` repeats. */
async function hold(page: Page, key: string, repeats: number) {
  for (let i = 0; i <= repeats; i++) await page.keyboard.down(key);
}

/** Sends a keydown with `init`, and says whether the page took it from the browser. */
function sendKey(page: Page, init: KeyboardEventInit) {
  return page.evaluate((given) => {
    const event = new KeyboardEvent('keydown', { ...given, bubbles: true, cancelable: true });
    return !document.activeElement!.dispatchEvent(event);
  }, init);
}

test('Enter on the home screen starts the campaign, and holding it plays no turn', async ({
  page,
}) => {
  await page.goto('/');
  expect(await state(page)).toBeNull();
  await page.keyboard.down('Enter');
  await untilPlaying(page);
  await hold(page, 'Enter', 4);
  expect(await state(page)).toMatchObject({ game: 'maze', level: 1, tick: 0 });
});

test('presses during an animation are each one turn, in order', async ({ page }) => {
  await openLevel(page, YARD);
  const codes = ['ArrowRight', 'KeyD', 'ArrowDown', 'KeyA', 'Enter', 'KeyS'];
  await page.evaluate((all) => {
    for (const code of all) {
      for (const type of ['keydown', 'keyup'])
        window.dispatchEvent(new KeyboardEvent(type, { code }));
    }
  }, codes);
  expect(await state(page)).toMatchObject({ tick: 6, player: { x: 3, y: 4, facing: 'down' } });
});

test('a held key repeats, but not past a lost life', async ({ page }) => {
  await openLevel(page, { map: ['R.......', '..P..#..', '........'], rules: STILL });
  await hold(page, 'ArrowRight', 8);
  expect(await state(page)).toMatchObject({ tick: 3, lives: 2 });
  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('Enter');
  expect((await state(page)).tick).toBe(4);
});

test('a held key does not dismiss the end screen, and a new press does', async ({ page }) => {
  const rules = { moveChance: 1, shootChance: 0, lives: 1 };
  await openLevel(page, { map: ['P..R'], rules });
  await hold(page, 'Enter', 5);
  await expect(page.getByRole('heading', { name: 'You lose' })).toBeVisible();
  await hold(page, 'Enter', 5);
  await page.keyboard.up('Enter');
  expect(await state(page)).toMatchObject({ status: 'lost', tick: 3 });
  await page.keyboard.press('Enter');
  await expect.poll(() => state(page)).toMatchObject({ status: 'playing', tick: 0 });
});

test('leaving the window lets go of held keys', async ({ page }) => {
  await openLevel(page, YARD);
  await hold(page, 'Enter', 1);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await hold(page, 'Enter', 3);
  expect((await state(page)).tick).toBe(2);
});

test('keys go by their place, and shortcuts stay with the browser', async ({ page }) => {
  await openLevel(page, YARD);
  expect(await sendKey(page, { code: 'KeyW', key: 'z' })).toBe(true);
  expect(await state(page)).toMatchObject({ tick: 1, player: { x: 2, y: 1 } });
  for (const modifier of ['ctrlKey', 'altKey', 'metaKey']) {
    expect(await sendKey(page, { code: 'KeyS', key: 's', [modifier]: true })).toBe(false);
  }
  expect((await state(page)).tick).toBe(1);
  for (const code of ['Space', 'ArrowDown']) expect(await sendKey(page, { code })).toBe(true);
});

test('Space fires, and does not press the last button clicked', async ({ page }) => {
  await openLevel(page, YARD);
  const mute = page.getByRole('button', { name: 'Mute' });
  await mute.click();
  await page.keyboard.press('Space');
  await expect(mute).toHaveAttribute('aria-pressed', 'true');
  expect((await state(page)).shots).toHaveLength(1);
});

test('typing in a field plays no turn', async ({ page }) => {
  await openLevel(page, YARD);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Settings' }).click();
  const field = page.getByLabel('Public address');
  await field.pressSequentially('wasd mpz');
  await expect(field).toHaveValue('wasd mpz');
  await expect(page.getByRole('checkbox', { name: 'Mute' })).not.toBeChecked();
  expect((await state(page)).tick).toBe(0);
});

test('a key is rebound by keyboard alone, and stays so after a reload', async ({ page }) => {
  await openLevel(page, YARD);
  for (const key of ['Escape', 'ArrowUp', 'ArrowUp', 'Enter']) {
    await page.keyboard.press(key);
  }
  await page.getByRole('button', { name: /^Up, key 1/ }).focus();
  for (const key of ['Enter', 'KeyM', 'KeyI']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'Up, key 1: I' })).toBeVisible();
  await openLevel(page, YARD);
  for (const key of ['ArrowUp', 'KeyI']) await page.keyboard.press(key);
  expect(await state(page)).toMatchObject({ tick: 1, player: { x: 2, y: 1 } });
});

test('Z undoes, in a ranked run only once the player agrees, and Y redoes', async ({ page }) => {
  await openGame(page, 'game=maze&seed=7');
  await page.keyboard.press('Space');
  const first = await state(page);
  await page.keyboard.press('Enter');
  const second = await state(page);
  for (const key of ['z', 'z', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByText('Unranked')).toBeHidden();
  expect(await state(page)).toEqual(second);
  await undoRanked(page);
  expect(await state(page)).toEqual(first);
  await expect(page.getByText('Unranked: used undo')).toBeVisible();
  for (const key of 'zyy') await page.keyboard.press(key);
  expect(await state(page)).toEqual(second);
});

test('the pause menu takes the keys until it is closed', async ({ page }) => {
  await openLevel(page, YARD);
  for (const key of ['p', 'd', 'ArrowDown', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeHidden();
  expect((await state(page)).tick).toBe(0);
  await page.keyboard.press('d');
  expect((await state(page)).tick).toBe(1);
});

test('letters go by what is printed, steering by place, and Help shows what works', async ({
  page,
}) => {
  await openLevel(page, YARD);
  const tickAfter = async (code: string, key: string) => {
    await sendKey(page, { code, key });
    return (await state(page)).tick;
  };
  expect([await tickAfter('Numpad6', 'ArrowRight'), await tickAfter('Numpad2', '2')]).toEqual([
    1, 2,
  ]);
  expect((await state(page)).player).toMatchObject({ x: 3, y: 3 });
  // QWERTZ, then Russian, then AZERTY.
  expect([await tickAfter('KeyY', 'z'), await tickAfter('KeyZ', 'y')]).toEqual([1, 2]);
  expect([await tickAfter('KeyZ', 'я'), await tickAfter('KeyY', 'н')]).toEqual([1, 2]);
  expect([await tickAfter('KeyW', 'z'), await tickAfter('KeyZ', 'w')]).toEqual([3, 2]);
  await sendKey(page, { code: 'KeyM', key: ',' });
  await sendKey(page, { code: 'Semicolon', key: 'm' });
  await expect(page.getByRole('button', { name: 'Mute' })).toHaveAttribute('aria-pressed', 'true');

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Help' }).click();
  await expect(page.getByRole('row', { name: /^Undo/ }).locator('kbd')).toHaveText('W');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: /^Wait, key 2/ }).click();
  await page.keyboard.press('Space');
  await expect(page.getByRole('alert')).toHaveText('Space is the only key of Fire. Try another.');
  await expect(page.getByRole('button', { name: 'Fire, key 1: Space' })).toBeVisible();
});

test("the editor's letters work on a layout that has no Latin ones", async ({ page }) => {
  await openEditor(page);
  await board(page).focus();
  await sendKey(page, { code: 'KeyL', key: 'д' });
  await expect(button(page, 'Line')).toHaveAttribute('aria-pressed', 'true');
});

for (const game of ['snake', 'shooter&level=8']) {
  test(`${game.split('&')[0]} pauses when its window loses the focus`, async ({ page }) => {
    await holdFrames(page);
    await openGame(page, `game=${game}`);
    await page.evaluate(() => window.dispatchEvent(new Event('blur')));
    await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
    await drawFrames(page, 5, 200);
    expect((await state(page)).tick).toBe(0);
  });
}
