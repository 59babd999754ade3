// In every game and mode, the HUD's text follows the state in mid-game.
import type { Page } from '@playwright/test';
import { drawFrames, holdFrames } from './support/frames.ts';
import { botMoves, move, stat } from './support/maze.ts';
import { expect, openGame, openLevel, state, test } from './support/page.ts';
import { tick, untilGo } from './support/snake.ts';
import { play } from './support/stored.ts';

/** Fails unless each of the HUD's `figures` shows its number, and nothing else that is a digit. */
async function expectFigures(page: Page, figures: Record<string, number>) {
  for (const [name, value] of Object.entries(figures)) {
    await expect(stat(page, name)).toHaveText(
      new RegExp(`^\\D*${value.toLocaleString('en')}\\D*$`),
    );
  }
}

test.use({ viewport: { width: 640, height: 480 } });
// No frame is drawn unless a test asks, which also keeps these quick.
test.beforeEach(({ page }) => holdFrames(page));

for (const mode of ['campaign', 'endless', 'descent', 'daily']) {
  test(`maze, ${mode}`, async ({ page }) => {
    await page.clock.setFixedTime('2031-03-04T12:00:00Z');
    await openGame(page, `game=maze&mode=${mode}&seed=20310304`);
    const moves = await botMoves({ seed: 20310304, mode });
    let now = await state(page);
    while (now.score === 0) now = await move(page, moves[now.tick]);
    const { score, lives, level, robots } = now;
    const place = mode === 'campaign' ? { level } : { room: level };
    await expectFigures(page, { score, lives, robots: robots.length, ...place });
  });
}

for (const mode of ['single', 'dual', 'auto']) {
  test(`snake, ${mode}`, async ({ page }) => {
    const at = (x) => ({ body: [[x, 9]], dir: 'up' });
    const snakes = mode === 'dual' ? [at(2), at(8)] : [at(2)];
    const apples =
      mode === 'dual'
        ? [
            [2, 8],
            [8, 7],
          ]
        : [[2, 8]];
    await openLevel(page, { game: 'snake', mode, snakes, apples });
    await untilGo(page);
    for (let step = 0; step < 2; step++) {
      const now = await tick(page);
      const [first, second] = now.snakes;
      const figures = second
        ? { 'player 1': first.score, 'player 2': second.score }
        : { score: now.score, length: first.body.length };
      await expectFigures(page, mode === 'auto' ? { ...figures, steps: now.tick } : figures);
    }
    expect((await state(page)).snakes.map(({ score }) => score)).toEqual(snakes.map(() => 10));
  });
}

for (const mode of ['clues', 'clues-versus', 'blind', 'blind-versus']) {
  test(`treasure, ${mode}`, async ({ page }) => {
    await openGame(page, `game=treasure&mode=${mode}&seed=2`);
    const turn = page.locator('.treasure-turn');
    await expect(turn).toHaveText(`${(await state(page)).players[0].name} to move`);
    const now = await play(page, 'ArrowRight');
    expect(now).toMatchObject({ turn: 2, status: 'playing' });
    await expect(turn).toHaveText(
      mode.endsWith('versus') ? 'Player 2 to move' : 'Computer is thinking',
    );
    const [{ name, paralyzed }] = now.players;
    await expect(stat(page, name.toLowerCase())).toHaveText(paralyzed ? 'paralyzed' : 'alive');
  });
}

test('shooter', async ({ page }) => {
  await openGame(page, 'game=shooter&seed=1');
  let now = await state(page);
  while (now.score === 0 && now.status === 'playing') {
    await drawFrames(page, 4, 500);
    // This leaves any of the tutorial's messages.
    await page.keyboard.press('Enter');
    now = await state(page);
  }
  expect(now.status).toBe('playing');
  await expectFigures(page, { score: now.score, lives: now.lives, level: now.level });
});

for (const mode of ['campaign', 'hard']) {
  test(`duel, ${mode}`, async ({ page }) => {
    await openGame(page, `game=duel&mode=${mode}&seed=1`);
    const now = await play(page, 'q', 'q');
    await drawFrames(page, 2, 2000);
    await expectFigures(page, { level: now.level, round: 2, score: now.score });
    for (const side of ['hero', 'boss']) {
      const hp = page.locator(`[data-side=${side}] .duel-hp`);
      await expect(hp).toHaveText(`${now[side].hp}/${now[side].fullHp}`);
    }
  });
}
