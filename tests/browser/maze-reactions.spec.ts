// Pieces that react, and the arrows of the next turn, as a player meets them by keys, a mouse and a finger.
import { move, stat } from './support/maze.ts';
import {
  button,
  expect,
  expectAccessible,
  openGame,
  openLevel,
  state,
  test,
} from './support/page.ts';

const TOLL_BRIDGE = {
  name: 'Toll bridge',
  puzzle: true,
  map: ['BBBBBBBB', 'B$P~~$TW', 'BBBBBBBB'],
  pieces: {
    B: 'block',
    '~': 'ice',
    W: 'flag',
    $: { name: 'Coin', on: [{ when: 'enter', by: 'player', do: ['give coin', 'remove'] }] },
    T: {
      like: 'block',
      name: 'Toll',
      text: 'Opens for <b>two</b> coins.',
      sprite: { rows: ['aba', 'a.a'], colours: { a: 'gold', b: '#fff' } },
      on: [{ when: 'bump', by: 'player', if: 'coin 2', do: ['take coin 2', 'remove'] }],
    },
  },
  rules: { goal: 'custom' },
};

/** The place in `page` of a square of the toll bridge. */
async function bridgeSquare(page, x: number): Promise<[number, number]> {
  const box = await page.locator('.canvas-holder').boundingBox();
  const side = Math.min(108, box.width / 8.8);
  return [box.x + box.width / 2 + (x - 3.5) * side, box.y + box.height / 2];
}

test('the toll bridge explains its goal and its pieces, counts coins, and is won', async ({
  page,
}) => {
  const line = page.locator('.message');
  await openLevel(page, TOLL_BRIDGE);
  await expect(line).toHaveText('Reach the flag.');
  await expect(stat(page, 'goal')).toHaveText('flag');
  await page.mouse.move(...(await bridgeSquare(page, 6)));
  await expect(line).toHaveText('Toll: Opens for <b>two</b> coins.');
  await page.keyboard.press('l');
  await page.keyboard.press('l');
  await expect(line).toHaveText('Coin: When you step on it, it gives you a coin and vanishes.');
  await expect(page.locator('[data-announcer]')).toContainText('1 left. Coin: When you step');
  await expectAccessible(page);

  await move(page, 'right', 'right');
  await expect(stat(page, 'coin')).toHaveText('1');
  await expect(line).toContainText('Toll: Opens for');
  await move(page, 'left', 'left', 'right', 'right', 'right', 'right', 'right');
  await expect(page.getByRole('heading', { name: /solved|win/i })).toBeVisible();
});

test('the first puzzle teaches the rule, and Shift tries a move without playing it', async ({
  page,
}) => {
  await openGame(page, 'game=maze&mode=puzzles&level=1');
  await expect(
    page.getByText('On a tie, it goes sideways.').filter({ visible: true }),
  ).toBeVisible();
  await page.keyboard.down('Shift');
  await page.keyboard.press('ArrowUp');
  await expect(page.locator('.message')).toHaveText('If you step up: you are hit.');
  await expect(page.locator('[data-announcer]')).toContainText('Robot 2 left, 2 up steps right');
  await page.keyboard.up('Shift');
  await expect(page.locator('.message')).toContainText('No shots here');
  expect((await state(page)).tick).toBe(0);

  await page.keyboard.press('Escape');
  await button(page, 'Help').click();
  const help = page.getByLabel('How to play');
  await expect(help).toContainText(/Par is the fewest turns.*wrap round to the opposite side/);
  await expect(help).not.toContainText('Hunter');
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test('a tap explains a piece, and a held button only tries its move', async ({ page }) => {
    await openLevel(page, TOLL_BRIDGE);
    await page.touchscreen.tap(...(await bridgeSquare(page, 3)));
    await expect(page.locator('.message')).toHaveText('Ice: Whatever steps on it slides on.');

    await openGame(page, 'game=maze&mode=puzzles&level=1');
    await button(page, 'Got it').tap();
    await expect(button(page, 'Got it')).toBeHidden();
    await button(page, 'Up').dispatchEvent('pointerdown');
    await expect(page.locator('.message')).toHaveText('If you step up: you are hit.');
    await button(page, 'Up').dispatchEvent('pointerup');
    expect((await state(page)).tick).toBe(0);
    await button(page, 'Down').tap();
    expect((await state(page)).tick).toBe(1);
  });
});
