// RPS Hero in the page: rounds, endings, progress, touch, the gamepad and its skin.
import type { Page } from '@playwright/test';
import { fight, nextFight, openMenu } from './support/duel.ts';
import { plugGamepad, pressPad } from './support/gamepad.ts';
import {
  button,
  cli,
  expect,
  expectAccessible,
  openGame,
  openLevel,
  state,
  test,
} from './support/page.ts';
import { goOn, openSettings, play } from './support/stored.ts';

const SNIPPER = {
  game: 'duel',
  name: '<i>Snip</i>',
  boss: { hp: 30, script: ['scissors+attack'] },
};

async function expectHp(page: Page, side: string, hp: number, full: number) {
  const card = page.locator(`.duel-card[data-side=${side}]`);
  await expect(card).toContainText(`${hp}/${full}`);
  await expect(card.getByRole('progressbar')).toHaveJSProperty('position', hp / full);
}

test('each key is one round, and ends where the command does', async ({ page }) => {
  await openGame(page, 'game=duel&seed=1');
  for (const key of 'asdwe') await page.keyboard.press(key);
  const moves = 'rock+defend paper+defend scissors+defend paper+attack scissors+attack';
  const expected = JSON.parse(cli('run', 'levels/duel', '--seed', '1', '--moves', moves, '--json'));
  expect(await state(page)).toEqual({ ...expected, tick: 5 });
});

test('the bars, the gems and the caption follow each round, and an undo', async ({ page }) => {
  await openLevel(page, SNIPPER);
  const caption = page.locator('.message');
  await expect(button(page, 'Special')).toBeDisabled();
  for (const key of 'fqaa') await page.keyboard.press(key);
  await expectHp(page, 'boss', 26, 30);
  await expect(button(page, 'Special')).toBeEnabled();
  await expectAccessible(page);
  for (const key of 'fq') await page.keyboard.press(key);
  await expect(caption).toContainText('You deal 6 damage: (base 2 + 1 special) x 2.');
  await expectHp(page, 'boss', 20, 30);

  await page.keyboard.press('w');
  const { hp } = (await state(page)).hero;
  await expect(caption).toContainText(`<i>Snip</i> deals ${10 - hp} damage`);
  await expectHp(page, 'hero', hp, 10);
  await page.keyboard.press('z');
  await expectHp(page, 'hero', 10, 10);
});

test('a win moves on, a loss ends the run, and the next visit starts there', async ({ page }) => {
  await openGame(page, 'game=duel&seed=1');
  expect(await fight(page, 'q')).toMatchObject({ status: 'won', score: 1 });
  await expect(page.locator('.ending')).toContainText('Rank: Bronze. 9 more for Silver.');
  await nextFight(page);
  await expect(page.locator('.duel-story')).toContainText('the answer is usually rock');
  expect(await fight(page, 'e')).toMatchObject({ status: 'lost', level: 2, score: 1 });
  await expect(page.getByText('Number 1 on this device')).toBeVisible();
  await expectAccessible(page);
  await nextFight(page);
  expect(await state(page)).toMatchObject({ status: 'playing', level: 2, score: 0 });

  await openMenu(page);
  await expect(page.locator('.duel-rank')).toContainText('1 cleared');
  await expect(button(page, 'Level 3')).toBeDisabled();
  await expectAccessible(page);
  await button(page, 'How to play').click();
  await expect(page.getByRole('dialog')).toContainText('Creators');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Fight').click();
  await expect.poll(() => state(page)).toMatchObject({ level: 2 });
  await openMenu(page);
  await button(page, 'Hard mode').click();
  await expect.poll(() => state(page)).toMatchObject({ level: 1 });
  await expect(page.locator('[data-stat=level]')).toContainText('Hard');
});

test('past the last file the bosses come round again', async ({ page }) => {
  await openGame(page, 'game=duel&level=14');
  await expect(page.locator('.duel-story')).toContainText('Old Boulder');
  await expect(page.getByText('Unranked')).toHaveCount(0);
});

test('the skin leaves the rest of the arcade as it was', async ({ page }) => {
  const looks = () =>
    page.evaluate(() =>
      ['html', 'body', 'h1', '.entry', '.poster-button', 'small'].map((selector) => {
        const style = getComputedStyle(document.querySelector(selector)!);
        const { font, color, background, cursor, margin, border } = style;
        return { selector, font, color, background, cursor, margin, border };
      }),
    );
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/');
  await expect(page.locator('.entry:focus')).toBeVisible();
  const before = await looks();
  await page.getByRole('button', { name: /^RPS Hero/ }).press('Enter');
  await expect(button(page, 'Hard mode')).toHaveCSS('border-image-source', /svg/);
  await page.keyboard.press('Escape');
  await expect.poll(looks).toEqual(before);
});

test('a gamepad picks with the cursor, and arms the special', async ({ page }) => {
  await plugGamepad(page);
  await openLevel(page, SNIPPER);
  const [choose, special, down, left] = [0, 2, 13, 14];
  for (const id of [choose, choose, choose, down, left, special, choose]) {
    await pressPad(page, { button: id });
  }
  const hero = { pick: 'scissors+defend', special: 1 };
  expect(await state(page)).toMatchObject({ tick: 4, hero, boss: { hp: 18 } });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('taps win a fight, with the special', async ({ page }) => {
    await openLevel(page, { ...SNIPPER, boss: { ...SNIPPER.boss, hp: 18 } });
    await expect(button(page, 'Special')).toBeInViewport({ ratio: 1 });
    for (const name of [...Array(3).fill('Rock, attack'), 'Special', 'Rock, attack']) {
      await button(page, name).tap();
    }
    expect(await state(page)).toMatchObject({ status: 'won', tick: 4 });
    await expect(page.getByText('Unranked: this run is not on the shipped levels')).toBeVisible();
  });
});

test("the boss's past hands come back after a reload, and high contrast turns the skin black", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1366, height: 625 });
  await openGame(page, 'game=duel&mode=hard&seed=7');
  const hands = [];
  for (const key of 'asd') hands.push((await play(page, key)).boss.pick.split('+')[0]);
  await page.reload();
  await goOn(page);
  await expect(page.locator('.duel-history')).toHaveAccessibleName(
    `The boss has played ${hands.join(', ')}`,
  );
  await page.keyboard.press('Escape');
  await openSettings(page);
  await page.getByLabel('High contrast').check();
  for (const part of ['dialog', '.duel-story', '.duel-card'])
    await expect(page.locator(part).first()).toHaveCSS('background-color', 'rgb(0, 0, 0)');
});
