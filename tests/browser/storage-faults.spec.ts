// Storage that is full, forbidden, away, damaged or newer: a clear message, play goes on, and nothing is lost.
import { button, expect, openGame, state, test, untilPlaying } from './support/page.ts';
import {
  changeRecord,
  downloadFrom,
  goOn,
  keysOn,
  openSettings,
  play,
  savedHashes,
  storedRecords,
} from './support/stored.ts';

test.use({ viewport: { width: 640, height: 480 } });

/** While `window.full` is set, each write fails as it does on a full disk. */
const FILL = `{
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...values) {
    if (window.full) throw new DOMException('no room', 'QuotaExceededError');
    return put.apply(this, values);
  };
}`;

test('full storage keeps the last good save, and saving resumes when there is room', async ({
  page,
}) => {
  await page.addInitScript(FILL);
  await openGame(page, 'game=maze&seed=7');
  const good = await play(page, 'Space');
  await page.reload();
  await page.evaluate('window.full = true');
  await goOn(page);
  expect((await play(page, 'Space', 'Enter')).tick).toBe(3);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  expect(await savedHashes(page)).toEqual([good.hash]);
  await page.evaluate('window.full = false');
  const { hash } = await play(page, 'Enter');
  await expect.poll(() => savedHashes(page)).toEqual([hash]);
});

test('a game that full storage could not take is stored once another is deleted', async ({
  page,
}) => {
  await page.addInitScript(FILL);
  await openGame(page, 'game=maze&seed=7');
  await play(page, 'Space');
  await page.reload();
  await page.evaluate('window.full = true');
  await page.getByRole('button', { name: /^Play/ }).click();
  await untilPlaying(page);
  const { hash } = await play(page, 'Space', 'Escape');
  await page.getByRole('button', { name: 'Dismiss', exact: true }).click();
  const quit = page.getByRole('button', { name: 'Quit' });
  await expect(quit).toHaveAccessibleDescription('Not saved');
  await quit.click();
  await page.getByRole('button', { name: 'Home' }).click();
  await page.getByRole('button', { name: /^Saved games/ }).click();
  await page.evaluate('window.full = false');
  await page.getByRole('button', { name: 'Delete' }).last().dblclick();
  await expect.poll(() => savedHashes(page)).toEqual([hash]);
});

test.describe('in a new profile', () => {
  // Chromium remembers how much room a profile had when it last wrote.
  test.use({ profileKind: '' });

  test('a quota that the browser itself enforces is reported as full', async ({
    page,
    context,
    site,
  }) => {
    const browser = await context.newCDPSession(page);
    await browser.send('Storage.overrideQuotaForOrigin', {
      origin: new URL(site).origin,
      quotaSize: 1,
    });
    await openGame(page, 'game=maze&seed=7');
    expect((await play(page, 'Space', 'Enter')).tick).toBe(2);
    await expect(page.getByRole('alert')).toContainText('storage is full');
  });
});

for (const [name, script] of Object.entries({
  refused: `IDBFactory.prototype.open = () => { throw new DOMException('no', 'SecurityError'); }`,
  missing: `Object.defineProperty(window, 'indexedDB', { value: undefined })`,
})) {
  test(`with storage ${name}, the game says so, plays on, and can be exported`, async ({
    page,
  }) => {
    await page.addInitScript(script);
    await openGame(page, 'game=maze&seed=7');
    const { tick, hash } = await play(page, 'Space', 'Enter');
    expect(tick).toBe(2);
    await expect(page.getByRole('alert')).toContainText('does not allow storage');
    await page.getByRole('button', { name: 'Dismiss', exact: true }).click();
    await page.keyboard.press('Escape');
    await openSettings(page);
    expect(await downloadFrom(page, 'Export data')).toContain(hash);
  });
}

for (const [cause, change] of Object.entries({
  'is damaged': `(record) => ({ ...record, value: 'cut sho' })`,
  'is from a newer Voltmaze': `(record) => ({ ...record, format: 2 })`,
})) {
  test(`a record that ${cause} is reported, and never overwritten`, async ({ page }) => {
    await openGame(page, 'game=maze&seed=7');
    await play(page, 'Space', 'm');
    await expect.poll(() => keysOn(page, 'kept')).toContain('kept/settings');
    const keys = ['kept/settings', ...(await keysOn(page, 'runs'))];
    for (const key of keys) await changeRecord(page, key, change);
    const before = await storedRecords(page);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(`"kept/settings" ${cause}`);
    await page.getByRole('button', { name: /^Continue/ }).press('Enter');
    await expect(page.getByText('This save cannot be read')).toBeVisible();
    await openGame(page, 'game=maze&seed=8');
    await play(page, 'Space', 'm');
    await expect.poll(() => keysOn(page, 'runs')).toHaveLength(2);
    const after = await storedRecords(page);
    for (const key of keys) expect(after[key]).toEqual(before[key]);
  });
}

test('a save whose checkpoint is damaged opens from its moves', async ({ page }) => {
  await openGame(page, 'game=maze&seed=7');
  const before = await play(page, 'Space', 'Enter');
  for (const damage of [
    'snapshot.components[0].fields.x[0]++',
    'snapshot.serials = snapshot.serials.slice(3)',
    'snapshot.progress = snapshot.progress.slice(0, 9)',
  ]) {
    await page.reload();
    const [key] = await keysOn(page, 'runs');
    await changeRecord(
      page,
      key,
      `(run) => { const { snapshot } = run.value.checkpoint; ${damage}; return run; }`,
    );
    expect(await goOn(page)).toEqual(before);
  }
});

test('a save that was altered is refused, and kept', async ({ page }) => {
  await openGame(page, 'game=maze&seed=7');
  await play(page, 'Space');
  await page.reload();
  const [key] = await keysOn(page, 'runs');
  await changeRecord(page, key, '(run) => (run.value.recording.seed++, run)');
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expect(page.getByRole('alert')).toContainText('altered or damaged');
  expect(await state(page)).toBeNull();
  expect(await keysOn(page, 'runs')).toEqual([key]);
});

/** Keeps the page's connections in `opened`. While `window.away` is set, each read of the page's own fails. */
const FAULTS = `{
  window.opened = [];
  window.away = location.search.includes('away');
  const { open } = IDBFactory.prototype, { getAll } = IDBObjectStore.prototype;
  IDBFactory.prototype.open = function (...values) {
    const request = open.apply(this, values);
    request.addEventListener('success', () => opened.push(request.result));
    return request;
  };
  IDBObjectStore.prototype.getAll = function (...values) {
    if (window.away && values.length > 0) throw new DOMException('lost', 'UnknownError');
    return getAll.apply(this, values);
  };
}`;

test('a connection that closes in silence is opened again, and an export is whole or fails', async ({
  page,
}) => {
  await page.addInitScript(FAULTS);
  const close = () => page.evaluate('opened.forEach((database) => database.close())');
  await openGame(page, 'game=maze&seed=7');
  await play(page, 'Space', 'm');
  await close();
  const { hash } = await play(page, 'Enter', 'Escape');
  await expect.poll(() => savedHashes(page)).toEqual([hash]);
  await openSettings(page);
  await close();
  const { records } = JSON.parse(await downloadFrom(page, 'Export data'));
  expect(Object.keys(records)).toEqual(Object.keys(await storedRecords(page)));
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.evaluate('window.away = true');
  await button(page, 'Export data').click();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('could not be read');
});

test('what is changed while reads fail joins what is stored, in that visit or the next', async ({
  page,
}) => {
  await page.addInitScript(FAULTS);
  const mine = { name: 'Ada', highContrast: true, keys: { 'maze/fire': ['KeyF'] } };
  const settings = async () => (await storedRecords(page))['kept/settings'].value;
  await openGame(page, 'game=maze&seed=7');
  await play(page, 'Space');
  await changeRecord(
    page,
    'kept/settings',
    `() => (${JSON.stringify({ format: 1, value: mine })})`,
  );
  await openGame(page, 'game=maze&seed=8&away');
  await expect(page.getByRole('alert')).toContainText('not answering');
  await play(page, 'm');
  expect(await settings()).toEqual(mine);
  await page.goto('/');
  await expect.poll(settings).toMatchObject({ ...mine, muted: true });

  await page.goto('/?away');
  await button(page, 'Settings').press('Enter');
  await page.getByLabel('Music').fill('0.25');
  await page.evaluate('window.away = false');
  await expect(page.getByLabel('High contrast')).toBeChecked();
  await expect.poll(settings).toMatchObject({ ...mine, muted: true, music: 0.25 });
  await expect(button(page, 'Continue')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await keysOn(page, 'unmerged')).toEqual([]);
});

test('a browser that will not keep storage is named once there is progress, with an export', async ({
  page,
}) => {
  await page.addInitScript('navigator.storage.persist = async () => false');
  const reminder = page.locator('.backup-reminder');
  await openGame(page, 'game=maze&seed=7');
  await play(page, 'Escape');
  await expect(button(page, 'Resume')).toBeVisible();
  await expect(reminder).toHaveCount(0);
  const { hash } = await play(page, 'Escape', 'Space', 'Escape');
  await expect(reminder).toContainText('seven days');
  await page.reload();
  expect(await downloadFrom(page, 'Export')).toContain(hash);
  await page.reload();
  await expect(button(page, 'Continue')).toBeVisible();
  await expect(reminder).toHaveCount(0);
});
