// Each of the maze's seven systems, switched off and on again in the overlay.
import { expect, state, test } from './support/page.ts';
import { debugLevel, play, systemBox } from './support/overlay.ts';

const STILL = { moveChance: 0, shootChance: 0 };
const corridor = (row, rules = {}) => ({
  map: ['#'.repeat(row.length), row, '#'.repeat(row.length)],
  robots: 0,
  rules: { ...STILL, ...rules },
});
const types = ({ events }) => events.map(({ type }) => type);

test('input: the turn passes, but the player neither steps nor fires', async ({ page }) => {
  await debugLevel(page, corridor('.P.......R#'));
  await systemBox(page, 'input').uncheck();
  expect(await play(page, 'ArrowRight', 'Space')).toMatchObject({
    tick: 2,
    player: { x: 1 },
    shots: [],
  });
  await systemBox(page, 'input').check();
  expect(await play(page, 'ArrowRight', 'Space')).toMatchObject({
    player: { x: 2 },
    shots: [{ x: 3 }],
  });
});

test('shoot-decision: no robot fires', async ({ page }) => {
  await debugLevel(page, corridor('.P.......R#', { shootChance: 1 }));
  await systemBox(page, 'shoot-decision').uncheck();
  expect((await play(page, 'Enter', 'Enter')).shots).toEqual([]);
  await systemBox(page, 'shoot-decision').check();
  expect((await play(page, 'Enter')).shots).toMatchObject([{ x: 8, owner: 'robot' }]);
});

test('robot-move: robots stand still', async ({ page }) => {
  await debugLevel(page, corridor('.P.......R#', { moveChance: 1 }));
  await systemBox(page, 'robot-move').uncheck();
  expect((await play(page, 'Enter', 'Enter')).robots).toMatchObject([{ x: 9 }]);
  await systemBox(page, 'robot-move').check();
  expect((await play(page, 'Enter', 'Enter')).robots).toMatchObject([{ x: 7 }]);
});

test('shot-advance: shots hang where they are', async ({ page }) => {
  await debugLevel(page, corridor('.P.......R#'));
  await play(page, 'Space');
  await systemBox(page, 'shot-advance').uncheck();
  expect((await play(page, 'Enter', 'Enter')).shots).toMatchObject([{ x: 2 }]);
  await systemBox(page, 'shot-advance').check();
  expect((await play(page, 'Enter', 'Enter')).shots).toMatchObject([{ x: 4 }]);
});

test('collision: nothing dies or is hit, but shots still leave the board', async ({ page }) => {
  await debugLevel(page, corridor('.PR#'));
  await systemBox(page, 'collision').uncheck();
  expect(await play(page, 'Space')).toMatchObject({ robots: [{ x: 2 }], shots: [{ x: 2 }] });
  const through = await play(page, 'ArrowRight', 'ArrowLeft');
  expect(through).toMatchObject({ lives: 3, robots: [{ x: 2 }], shots: [] });
  await systemBox(page, 'collision').check();
  expect(await play(page, 'ArrowRight')).toMatchObject({ lives: 2 });
});

test('scoring: robots die, but score and lives stay, and so does a hit player', async ({
  page,
}) => {
  await debugLevel(page, corridor('.PRR#'));
  await systemBox(page, 'scoring').uncheck();
  expect(await play(page, 'Space')).toMatchObject({ score: 0, robots: [{ x: 3 }] });
  const hit = await play(page, 'ArrowUp');
  expect(types(hit)).toEqual(['player-hit']);
  expect(hit).toMatchObject({ lives: 3, player: { x: 1, y: 0 } });
  await play(page, 'ArrowDown', 'ArrowRight');
  await systemBox(page, 'scoring').check();
  expect(await play(page, 'Space')).toMatchObject({ score: 10, robots: [] });
  expect(await play(page, 'ArrowUp')).toMatchObject({ lives: 2 });
});

test('exit-wrap: no wrap and no win', async ({ page }) => {
  await debugLevel(page, corridor('P.R..'));
  await systemBox(page, 'exit-wrap').uncheck();
  expect((await play(page, 'ArrowLeft')).player.x).toBe(-1);
  await systemBox(page, 'exit-wrap').check();
  expect((await play(page, 'ArrowLeft')).player.x).toBe(4);
  await systemBox(page, 'exit-wrap').uncheck();
  const outside = await play(page, 'Space', 'Enter', 'ArrowRight');
  expect(outside).toMatchObject({ status: 'playing', robots: [], player: { x: 5 } });
  await systemBox(page, 'exit-wrap').check();
  expect((await play(page, 'Enter')).status).toBe('won');
});

test('number keys switch the systems, and the badge names them until All on', async ({ page }) => {
  await debugLevel(page, corridor('.P.......R#', { moveChance: 1 }));
  const names = 'input shoot-decision robot-move shot-advance collision scoring exit-wrap'.split(
    ' ',
  );
  await expect(page.locator('.debug-systems label')).toHaveText(names);
  for (const [index, name] of names.entries()) {
    await page.keyboard.press(`Digit${index + 1}`);
    await expect(systemBox(page, name)).not.toBeChecked();
  }
  await expect(page.locator('[data-badge=systems-off]')).toContainText(names.join(', '));
  await page.getByRole('button', { name: 'All on' }).click();
  for (const name of names) await expect(systemBox(page, name)).toBeChecked();
  await play(page, 'ArrowRight');
  expect(await state(page)).toMatchObject({ player: { x: 2 }, robots: [{ x: 8 }] });
});
