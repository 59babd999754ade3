// Every screen and dialog fits every size of window. To add one, go there and call `check` with its name.
import { readFileSync } from 'node:fs';
import { catalogue } from '../../src/games/rules.ts';
import { fight } from './support/duel.ts';
import { layoutCheck, SCREENSHOTS } from './support/layout.ts';
import { move, walkToDefeat } from './support/maze.ts';
import {
  button,
  dropFile,
  expect,
  openGame,
  openHome,
  openLevel,
  openMazeMenu,
  ROOT,
  test,
} from './support/page.ts';
import { press } from './support/puzzles.ts';

const sameBoard = true;

test.use({ drawing: !!SCREENSHOTS, contextOptions: { reducedMotion: 'reduce' } });

test('the menus and their dialogs', async ({ page }) => {
  const check = await layoutCheck(page);
  const visit = async (opener, shows = 'dialog[open]') => {
    await page.getByRole('button', { name: opener }).first().click();
    await expect(page.locator(shows)).toBeVisible();
    await check(opener);
  };
  await openHome(page);
  await check('home');
  for (const name of ['Help', 'Settings', 'Ranking', 'Packs']) {
    await visit(name);
    await press(page, 'Escape');
  }
  await visit('Puzzles', '[data-level="1"]');
  await press(page, 'Escape');
  for (const game of Object.keys(catalogue)) {
    await page.locator(`[data-game=${game}]`).click();
    await page.locator('.home').waitFor({ state: 'detached' });
    await check(`${game} menu`);
    for (const name of { maze: ['Horde'], duel: ['Your photo', 'How to play'] }[game] ?? []) {
      await visit(name);
      await press(page, 'Escape');
    }
    await press(page, 'Escape');
  }
  await dropFile(page, 'a,b,c\nb,a,a\nc,c,a', 'room.csv');
  await expect(page.getByRole('dialog')).toBeVisible();
  await check('preview');
});

test('the editor and its dialogs', async ({ page }) => {
  const check = await layoutCheck(page);
  await page.goto('/');
  await page.getByRole('button', { name: /editor/i }).click();
  await expect(page.locator('.editor canvas').first()).toBeVisible();
  await check('editor');
  for (const name of ['Levels', 'Share']) {
    await button(page, name).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await check(`editor ${name}`);
    await press(page, 'Escape');
  }
  for (const name of ['Lock', 'New piece']) await button(page, name).click();
  await check('editor reactions');
  await button(page, 'Sprite').click();
  await check('editor sprite');
  await press(page, 'Escape');
  await page.getByRole('button', { name: /^Play\b/ }).click();
  await expect(button(page, 'Back to the editor')).toBeVisible();
  await check('editor test');
});

test('a puzzle, from its intro to its win', async ({ page }) => {
  const check = await layoutCheck(page);
  await openGame(page, 'game=maze&mode=puzzles&level=1');
  await expect(button(page, 'Got it')).toBeVisible();
  await check('puzzle lessons');
  await openGame(page, 'game=maze&mode=puzzles&level=46');
  await check('puzzle');
  await press(page, 'h');
  await expect(page.locator('[data-message=hint]')).toBeVisible();
  await check('puzzle hint', { sameBoard });
  while ((await move(page, 'up')).status === 'playing');
  await expect(page.locator('.retry-bar')).toBeVisible();
  await press(page, 'h');
  await expect(button(page, 'Go back')).toBeVisible();
  await check('puzzle lost', { sameBoard });

  const file = readFileSync(`${ROOT}/levels/maze-puzzles/50-last-light.json`, 'utf8');
  await openGame(page, 'game=maze&mode=puzzles&level=50');
  await press(page, 'h');
  for (const [, name, times = 1] of JSON.parse(file).solution.matchAll(/(\w+)(?:\*(\d+))?/g))
    await move(page, ...Array(Number(times)).fill(name));
  await button(page, 'Challenge a friend').click();
  await expect(page.locator('.challenge')).toBeVisible();
  await check('puzzle won');
});

test('the maze', async ({ page }) => {
  const check = await layoutCheck(page);
  await openGame(page, 'game=maze&mode=overdrive&level=12&seed=1');
  await check('room');
  await press(page, 'f');
  await check('room foresight', { sameBoard });
  await press(page, 'Escape');
  await check('pause', { sameBoard });
  await press(page, 'Escape');
  await press(page, 'Backquote');
  await expect(page.locator('.debug')).toBeVisible();
  await check('overlay');

  await openGame(page, 'game=maze&mode=daily');
  await press(page, 'h');
  await check('question');
  await press(page, 'Escape');
  await walkToDefeat(page);
  await expect(page.locator('.ranking-table')).toBeVisible();
  await check('daily lost', { sameBoard });
  await press(page, 'Escape');
  await button(page, 'Quit').click();
  await button(page, 'Ranking').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Daily' }).click();
  await button(page, 'This device').click();
  await expect(button(page, 'Watch Player')).toBeVisible();
  await check('ranking');
  await button(page, 'Watch Player').click();
  await expect(page.locator('.ending')).toBeVisible();
  await check('recording');
});

test('Horde and its benchmark', async ({ page }) => {
  const check = await layoutCheck(page);
  // The table's widest figures, without the time that it takes to measure them.
  await page.route('**/benchmark-worker*', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `onmessage = ({ data }) => data.forEach((robots) => postMessage(
        { robots, median: 123.4, p95: 234.5, systems: [{ name: 'player-action', median: 12.3 }] }))`,
    }),
  );
  await openMazeMenu(page);
  await button(page, 'Horde').click();
  await button(page, 'Run benchmark').click();
  await expect(page.getByText('Done: 30 turns')).toBeVisible();
  await check('benchmark');
  await press(page, 'Escape');
  await button(page, 'Horde').click();
  await button(page, '10,000 robots').click();
  await expect(page.locator('.horde-timings')).toBeVisible();
  await check('horde');
});

test('Treasure Finder and RPS Hero', async ({ page }) => {
  const check = await layoutCheck(page);
  await openLevel(page, {
    game: 'treasure',
    map: ['1P..T', 'M....', '...P2'],
    rules: { clues: true },
  });
  await check('treasure');
  await move(page, 'right', 'left');
  await check('treasure results', { sameBoard });
  await press(page, 'q');
  await expect(page.locator('.ending')).toBeVisible();
  await check('treasure over', { sameBoard });
  await press(page, 'z');
  await press(page, 'Backquote');
  await expect(page.locator('.debug')).toBeVisible();
  await check('treasure overlay');

  await openGame(page, 'game=duel&level=4&seed=1');
  await check('duel');
  await press(page, 'e');
  await expect(page.locator('.message')).not.toContainText('scissors...');
  await check('duel round', { sameBoard });
  await press(page, 'Backquote');
  await expect(page.locator('.debug')).toBeVisible();
  await check('duel overlay');
  await press(page, 'Backquote');
  await fight(page, 'e');
  await expect(page.locator('.ranking-table')).toBeVisible();
  await check('duel lost');
  await page.setViewportSize({ width: 1280, height: 800 });
  const boxes = ['.ending > .menu', '.score-entry'].map((part) => page.locator(part).boundingBox());
  const [steps, ranking] = await Promise.all(boxes);
  expect(steps.x + steps.width <= ranking.x || steps.y >= ranking.y + ranking.height).toBe(true);
});

test('Snake and Star Run', async ({ page }) => {
  const check = await layoutCheck(page);
  for (const mode of ['dual', 'auto']) {
    await openLevel(page, { game: 'snake', mode, rules: { ticksPerSecond: 1 } });
    await check(`snake ${mode}`);
  }
  await openGame(page, 'game=snake&seed=3');
  await expect(page.locator('.ranking-table')).toBeVisible();
  await check('snake lost');
  await openGame(page, 'game=shooter');
  await expect(button(page, 'Continue')).toBeVisible();
  await check('shooter');
});
