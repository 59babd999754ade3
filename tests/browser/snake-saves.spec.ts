// Snake's SAVE and LOAD, and its backup file.
import { holdFrames } from './support/frames.ts';
import { button, expect, openGame, state, test } from './support/page.ts';
import { openMenu, tick, untilGo } from './support/snake.ts';
import { downloadFrom, savedHashes } from './support/stored.ts';

test.use({ viewport: { width: 720, height: 600 } });
test.beforeEach(({ page }) => holdFrames(page));

/** Plays a few moves, round a corner, and saves. Returns the state that was saved. */
async function playAndSave(page) {
  await openGame(page, 'game=snake&seed=3');
  await untilGo(page);
  await tick(page, 4);
  await page.keyboard.press('ArrowLeft');
  const saved = await tick(page);
  await page.keyboard.press('Escape');
  await button(page, 'SAVE').click();
  await expect(button(page, 'SINGLE PLAY')).toBeVisible();
  return saved;
}

async function importBackup(page, text) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Import backup').click();
  const file = { name: 'backup.txt', mimeType: 'text/plain', buffer: Buffer.from(text) };
  await (await chooser).setFiles(file);
}

test('a saved game loads as it was after a reload, and EXIT does not save', async ({ page }) => {
  const saved = await playAndSave(page);
  await openMenu(page);
  await button(page, 'LOAD').click();
  expect(await untilGo(page)).toEqual(saved);
  expect((await tick(page)).snakes[0].body[0]).toEqual([13, 11]);

  await page.keyboard.press('Escape');
  await button(page, 'EXIT').click();
  await button(page, 'LOAD').click();
  expect(await untilGo(page)).toEqual(saved);
  await page.keyboard.press('Escape');
  await button(page, 'RESTART').click();
  await expect.poll(async () => (await state(page))?.tick).toBe(0);
});

test('SAVE during the first countdown is what LOAD offers', async ({ page }) => {
  await playAndSave(page);
  await button(page, 'SINGLE PLAY').click();
  await button(page, 'New game').click();
  await expect(page.locator('.play')).toBeVisible();
  await page.keyboard.press('Escape');
  const saved = await state(page);
  await button(page, 'SAVE').click();
  await button(page, 'LOAD').click();
  expect(await untilGo(page)).toEqual({ ...saved, tick: 0 });
});

test('RANKING and dual play follow the chosen board', async ({ page }) => {
  await openMenu(page);
  await page.getByRole('button', { name: /^Pillars/ }).click();
  await button(page, 'RANKING').click();
  await expect(button(page, 'Pillars')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Escape');
  await button(page, 'DUAL PLAY').click();
  await untilGo(page);
  await tick(page, 40);
  await expect(page.locator('.ending')).toContainText('Draw');
  await expect(page.locator('.ending')).not.toContainText('Unranked');
});

test('a backup goes out, and comes back in from Windows, unranked', async ({ page }) => {
  const { snakes, apples } = await playAndSave(page);
  const text = await downloadFrom(page, 'Export backup');
  expect(text).toMatch(/^30,30\n4\n\[\(11, 14\), \(11, 15\), \(12, 15\)\]\n0\n0,0,/);
  await importBackup(page, `\ufeff${text.replaceAll('\n', '  \r\n').replaceAll(',', ' , ')}`);
  expect(await untilGo(page)).toMatchObject({ snakes, apples });
  await expect(page.getByText(/Unranked/)).toBeVisible();
});

test('a damaged backup is refused with its line and cause, and the good save stays', async ({
  page,
}) => {
  const saved = await playAndSave(page);
  const text = await downloadFrom(page, 'Export backup');
  const damaged = [
    [text.replace('(12, 15)', '(14, 15)'), /backup\.txt:3:.*the body has a gap/],
    [text.replace('30,30', '31,30'), /backup\.txt:34:.*the map has 30 rows/],
    [text.replace('[', ''), /backup\.txt:3:.*not a Snake backup/],
  ] as const;
  for (const [content, message] of damaged) {
    await importBackup(page, content);
    await expect(page.getByText(message)).toBeVisible();
    await page.getByRole('button', { name: 'Dismiss' }).last().click();
  }
  expect(await state(page)).toBeNull();
  expect(await savedHashes(page)).toEqual([saved.hash]);
  await button(page, 'LOAD').click();
  expect(await untilGo(page)).toEqual(saved);
});
