// Export and import of all stored data, in the page.
import { readFileSync } from 'node:fs';
import { dropFile, expect, expectAccessible, openGame, state, test } from './support/page.ts';
import { card } from './support/puzzles.ts';
import {
  changeRecord,
  downloadFrom,
  goOn,
  importData,
  openSettings,
  play,
  savedHashes,
  storedRecords,
} from './support/stored.ts';

/** Plays a little in `page`, sets the music's volume, and exports. */
async function playAndExport(page) {
  await openGame(page, 'game=maze&seed=7');
  const played = await play(page, 'Space', 'Enter');
  await page.reload();
  await openSettings(page);
  await page.getByLabel('Music').fill('0.25');
  return { played, file: await downloadFrom(page, 'Export data') };
}

/** Empties the storage of `page`, as on another device, and opens the home screen. */
async function startAfresh(page) {
  const browser = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await page.goto('about:blank');
  await browser.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  await page.goto('/');
  expect(await savedHashes(page)).toEqual([]);
}

test('a dropped export brings back every record, the unreadable ones too', async ({ page }) => {
  await page.goto('/');
  await changeRecord(page, 'later/thing', `() => ({ format: 9, bits: new Float64Array([0.1]) })`);
  const { played, file } = await playAndExport(page);
  const before = await storedRecords(page);
  await startAfresh(page);
  await dropFile(page, file, 'data.json');
  await expect(page.getByText('Imported 1 saved game and your settings')).toBeVisible();
  expect(await storedRecords(page)).toEqual(before);
  await openSettings(page);
  await expect(page.getByLabel('Music')).toHaveValue('0.25');
  await page.keyboard.press('Escape');
  expect(await goOn(page)).toEqual(played);
});

test("an import keeps the device's own saves and settings, and offers the file's", async ({
  page,
}) => {
  const { played, file } = await playAndExport(page);
  await page.getByLabel('Music').fill('1');
  await page.keyboard.press('Escape');
  await goOn(page);
  const later = await play(page, 'Space');
  await page.reload();
  await openSettings(page);
  const resaved = `\ufeff${JSON.stringify(JSON.parse(file), null, '\t').replaceAll('\n', '\r\n')}`;
  await expect(await importData(page, resaved)).toContainText('Imported 1 saved game.');
  expect(new Set(await savedHashes(page))).toEqual(new Set([played.hash, later.hash]));
  await expect(page.getByLabel('Music')).toHaveValue('1');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Use the imported settings' }).click();
  await expect(page.getByLabel('Music')).toHaveValue('0.25');
  await expect(await importData(page, file)).toContainText('Nothing in this export is new');
});

test('a truncated, altered, newer or foreign file is refused, and nothing changes', async ({
  page,
}) => {
  const { file } = await playAndExport(page);
  const before = await storedRecords(page);
  for (const [content, cause] of [
    [file.slice(0, file.length / 2), /data\.json:\d+:\d+: this export is cut short/],
    [file.replace('"seed":7', '"seed":8'), /altered or damaged/],
    [file.replace('"format": 1', '"format": 2'), /in format 2, newer than/],
    ['{ "map": ["P."] }', /not an export/],
  ] as const) {
    const outcome = await importData(page, content);
    await expect(outcome).toContainText(cause);
    await expect(outcome).toContainText('nothing has changed');
  }
  await page.keyboard.press('Escape');
  await dropFile(page, file.slice(0, -20), 'data.json');
  await expect(page.getByRole('alert')).toContainText('this export is cut short');
  expect(await storedRecords(page)).toEqual(before);
});

test('the format-1 export opens whole: its saves, score, draft and settings', async ({ page }) => {
  const file = readFileSync(new URL('../fixtures/format-1/export.json', import.meta.url), 'utf8');
  await page.goto('/');
  await dropFile(page, file, 'data.json');
  await expect(page.getByText('Imported 4 saved games, 1 draft, 1 score')).toBeVisible();
  await openSettings(page);
  await expect(page.getByLabel('Music')).toHaveValue('0.25');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Ranking' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'RPS Hero' }).click();
  await page.getByRole('button', { name: 'This device' }).click();
  await expect(page.getByRole('row', { name: /Player One/ })).toBeVisible();
  await page.keyboard.press('Escape');
  expect(await goOn(page)).toMatchObject({ game: 'maze', tick: 2 });
  await page.goto('/');
  await page.getByRole('button', { name: 'Level editor' }).click();
  await expect(page.getByRole('heading', { name: 'Corridor' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the records of the release with packs open whole: bests, an attempt with pieces, and a noted save', async ({
  page,
}) => {
  const file = readFileSync(new URL('../fixtures/database-2/export.json', import.meta.url), 'utf8');
  await page.goto('/');
  // That release noted a closing tab's writes in this form, under one name.
  await page.evaluate(
    (records) =>
      localStorage.setItem('voltmaze-handover/abc', JSON.stringify(Object.entries(records))),
    JSON.parse(file).records,
  );
  await page.reload();
  await expect(page.locator('html')).toHaveClass(/high-contrast/);
  await page.getByRole('button', { name: 'Packs' }).click();
  await page.getByRole('button', { name: /^Walks/ }).click();
  await expect(card(page, 1)).toContainText('Best 2');
  await expect(card(page, 2)).toHaveAccessibleName(/solved in 3 turns with a hint/);
  await card(page, 3).click();
  await expect.poll(() => state(page)).toMatchObject({ level: 3, tick: 2 });
  await page.keyboard.press('Escape');
  await openSettings(page);
  await expect(await importData(page, file)).toContainText('Nothing in this export is new');
  await expect(page.getByRole('alert')).toHaveCount(0);
});
