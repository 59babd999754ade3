// Pieces in the page: their introductions, the HUD, the help, and their traits in the overlay.
import { FROZEN, move, stat } from './support/maze.ts';
import { debugLevel, overlay, play, systemBox } from './support/overlay.ts';
import { expect, expectAccessible, openLevel, state, test } from './support/page.ts';

const LEVEL = {
  intro: 'Mind the <b>gap</b>',
  map: ['########', '#PCU+...', '#.....X#', '########'],
  pieces: {
    C: 'crate',
    U: 'pit',
    '+': 'battery',
    X: { like: 'tank', explodes: true, name: 'Dreadnought' },
  },
  rules: { ...FROZEN, ammo: 0, goal: 'escape' },
};

test.use({ viewport: { width: 900, height: 640 } });

test('new pieces are introduced once, and the HUD follows the ammo', async ({ page }) => {
  const lines = page.locator('.message');
  const announcer = page.locator('[data-announcer]');
  await openLevel(page, LEVEL);
  await expect(lines).toHaveText('Mind the <b>gap</b>');
  await page.keyboard.press('n');
  await expect(lines).toHaveText([/^Crate: Push it/]);
  await expect(announcer).toContainText(/Crate 1 right.*Mind the.*Dreadnought: A robot/);
  await expect(stat(page, 'goal')).toHaveText('EXIT');
  await expectAccessible(page);
  const board = await page.locator('.canvas-holder').boundingBox();

  await page.getByRole('button', { name: 'Dismiss, and read the next' }).click();
  await expect(lines).toHaveText([/^Pit: Deadly/]);
  await move(page, 'fire');
  await expect(announcer).toContainText('Out of ammo');
  await expect(stat(page, 'ammo')).toHaveText('0');
  await move(page, 'right', 'right', 'right', 'right');
  await expect(stat(page, 'ammo')).toHaveText('1');
  await expect(lines).toHaveText([/^Battery/]);
  expect(await page.locator('.canvas-holder').boundingBox()).toEqual(board);

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Help' }).click();
  await expect(page.getByLabel('Standard pieces').getByRole('listitem')).toHaveCount(35);
  await expectAccessible(page);

  await openLevel(page, LEVEL);
  await page.getByRole('button', { name: 'Dismiss, and read the next' }).click();
  await expect(lines).toHaveText([/^Battery/]);
  await page.getByRole('button', { name: 'Dismiss, and read the next' }).click();
  await page.getByRole('button', { name: 'Dismiss the message' }).click();
  await expect(lines).toHaveCount(0);
  await page.getByRole('button', { name: 'Read the messages again' }).click();
  await expect(lines).toHaveText('Mind the <b>gap</b>');
});

test("the overlay switches all twelve systems, and edits a piece's traits", async ({ page }) => {
  await debugLevel(page, {
    map: ['P..C....', '........', 'O/+=G..R'],
    pieces: { C: 'crate', O: 'barrel', '/': 'slash', '+': 'battery', '=': 'plate', G: 'gate' },
    rules: { ...FROZEN, hunterAfter: 50 },
  });
  await expect(page.locator('.debug-systems li')).toHaveCount(12);
  await play(page, 'Shift+Digit2');
  await expect(systemBox(page, 'gates')).not.toBeChecked();

  await page.getByLabel('Square x').fill('3');
  await page.keyboard.press('Enter');
  const card = overlay(page).getByRole('group', { name: /^Crate #/ });
  const trait = (name) => card.getByRole('checkbox', { name });
  for (let tries = 0; tries < 2; tries++) {
    await trait('Explodes').click();
    await expect(card.getByRole('alert')).toContainText('"explodes" needs "hp"');
    await expect(trait('Explodes')).not.toBeChecked();
  }
  await trait('Health').check();
  await trait('Explodes').check();
  await expect(card.getByLabel('Health.hp')).toHaveValue('1');
  await expectAccessible(page);

  await play(page, 'Space', 'Enter', 'Backslash', ...Array(8).fill('Period'));
  expect((await state(page)).events).toContainEqual(
    expect.objectContaining({ type: 'exploded', x: 3 }),
  );
  await expect(overlay(page)).toContainText('Crate removed');
});
