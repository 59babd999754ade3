// Reaching what a page has stored: through its menus, as a player does, and straight in the database.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, state, untilPlaying } from './page.ts';

const OPEN = `new Promise((resolve) => {
  const request = indexedDB.open('voltmaze');
  request.onupgradeneeded = () => request.result.createObjectStore('records');
  request.onsuccess = () => resolve(request.result.transaction('records', 'readwrite').objectStore('records'));
})`;

/** Every record in the database of `page`, by key. */
// oxlint-disable-next-line typescript/no-explicit-any -- records are of many kinds
export function storedRecords(page: Page): Promise<Record<string, any>> {
  return page.evaluate(`${OPEN}.then((store) => new Promise((resolve) => {
    const [keys, values] = [store.getAllKeys(), store.getAll()];
    values.onsuccess = () => resolve(Object.fromEntries(keys.result.map((key, i) => [key, values.result[i]])));
  }))`);
}

/** Runs `change`, the text of a function, on the record `key` in the database of `page`, and stores its result. */
export async function changeRecord(page: Page, key: string, change: string) {
  await page.evaluate(`${OPEN}.then((store) => new Promise((resolve) => {
    const read = store.get(${JSON.stringify(key)});
    read.onsuccess = () => store.put((${change})(read.result), ${JSON.stringify(key)});
    store.transaction.oncomplete = () => resolve();
  }))`);
}

/** Makes every write to the database of `page` wait, as a slow disk does. Returns a function that ends the wait. */
export async function keepDatabaseBusy(page: Page) {
  await page.evaluate(`${OPEN}.then((store) => {
    window.busy = true;
    const ask = () => window.busy && (store.count().onsuccess = ask);
    ask();
  })`);
  return () => page.evaluate('window.busy = false');
}

/** The keys in the database of `page` that are on `openStore`. */
export async function keysOn(page: Page, openStore: string) {
  return Object.keys(await storedRecords(page)).filter((key) => key.startsWith(`${openStore}/`));
}

/** The hashes on which the saves of `page` end, sorted. */
export async function savedHashes(page: Page): Promise<string[]> {
  const runs = Object.entries(await storedRecords(page)).filter(([key]) => key.startsWith('runs/'));
  return runs.map(([, { value }]) => value.recording.hash).sort((a, b) => a.localeCompare(b));
}

/** Presses each of `keys` in `page`, and returns the state after them. */
export async function play(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
  return state(page);
}

/** Chooses Continue on the home screen of `page`, and returns the state that it opens on. */
export async function goOn(page: Page) {
  await page.getByRole('button', { name: /^Continue/ }).click();
  await untilPlaying(page);
  return state(page);
}

/** Opens Settings from the home screen of `page`. */
export async function openSettings(page: Page) {
  await page.getByRole('button', { name: 'Settings' }).click();
  await expect(page.getByRole('button', { name: 'Export data' })).toBeVisible();
}

/** The text of the file that the button called `name` in `page` downloads. */
export async function downloadFrom(page: Page, name: string) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name }).click();
  return readFileSync(await (await download).path(), 'utf8');
}

/** Picks a file with `content` for Import in the Settings of `page`. Returns the line that tells the outcome. */
export async function importData(page: Page, content: string | Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import data' }).click();
  const file = { name: 'data.json', mimeType: 'application/json', buffer: Buffer.from(content) };
  await (await chooser).setFiles(file);
  return page.getByRole('dialog').getByRole('status');
}
