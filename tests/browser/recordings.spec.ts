// Recordings between the page and the command.
import { readFileSync, writeFileSync } from 'node:fs';
import { setFrameRate } from './support/frames.ts';
import { cli, dropFile, expect, openGame, state, test, undoRanked } from './support/page.ts';
import { downloadFrom, play } from './support/stored.ts';

/** A recording of the command's run with `args`, and the state that it ends on. */
function recorded(...args: string[]) {
  const file = test.info().outputPath('run.json');
  const end = JSON.parse(cli('run', ...args, '--json', '--record', file));
  return { text: readFileSync(file, 'utf8'), end };
}

/** Watches the recording `text` in `page`, at the highest speed, to its end. */
async function watch(page, text: string) {
  await page.goto('/');
  await dropFile(page, text, 'run.json');
  for (const speed of [1, 2, 4])
    await page.getByRole('button', { name: `Speed ×${speed}` }).press('Enter');
  await page.evaluate('window.frameClock.step = 500');
  await expect(page.getByRole('button', { name: /^Watch again/ })).toBeVisible({
    timeout: 120_000,
  });
}

test.use({ viewport: { width: 800, height: 600 } });
// Time stands still until `watch` has chosen the speed.
test.beforeEach(({ page }) => setFrameRate(page, Infinity));

test('a recording made in the page, with an undo, replays in Node', async ({ page }) => {
  await openGame(page, 'game=maze&mode=endless&seed=7');
  await play(page, 'Space', 'Enter', 'Enter');
  await undoRanked(page);
  const end = await play(page, 'Space', 'Space');
  await page.keyboard.press('Backquote');
  const file = test.info().outputPath('page.json');
  writeFileSync(file, await downloadFrom(page, 'Save as test'));
  expect(end.tick).toBe(4);
  expect(JSON.parse(cli('replay', file, '--json'))).toEqual(end);
});

for (const game of ['maze', 'snake', 'treasure', 'shooter', 'duel']) {
  test(`a ${game} recording made in Node is watched to the same state`, async ({ page }) => {
    const { text, end } = recorded(
      game,
      '--seed',
      '7',
      '--bot',
      '--max-ticks',
      game === 'shooter' ? '900' : '90',
    );
    await watch(page, text);
    expect(await state(page)).toEqual(end);
    await expect(page.getByText(/^Note:/)).toHaveCount(0);
  });
}

test('a recording that ends differently says why; a newer or cut one is refused', async ({
  page,
}) => {
  const recording = JSON.parse(recorded('maze', '--seed', '7', '--moves', 'fire*20').text);
  await watch(page, JSON.stringify({ ...recording, seed: 8 }));
  await expect(page.getByRole('dialog')).toContainText('altered or damaged');
  await watch(page, JSON.stringify({ ...recording, seed: 8, rulesVersion: 999 }));
  await expect(page.getByRole('dialog')).toContainText('the rules have changed');
  await page.goto('/');
  await dropFile(page, JSON.stringify({ ...recording, format: 2 }), 'newer.json');
  await expect(page.getByText(/newer\.json.*in format 2, newer than/)).toBeVisible();
  await dropFile(page, JSON.stringify(recording).slice(0, -30), 'cut.json');
  await expect(page.getByText(/cut\.json:1:\d+: /)).toBeVisible();
  expect(await state(page)).toBeNull();
});
