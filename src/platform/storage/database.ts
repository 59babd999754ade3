// The browser's database, as records by key. If it is full or forbidden, they last until the tab closes.
import { signal } from '@preact/signals';
import { createStore, promisifyRequest } from 'idb-keyval';
import { notify } from '../notices.ts';

/** A key and its record. In a write, a missing record deletes the key. */
export type Entry = readonly [key: string, record: unknown];

const inStore = createStore('voltmaze', 'records');

/** What could not be written. */
const unwritten = new Map<string, unknown>();
/** Whether the latest write reached the database. */
export const storageWorks = signal(true);
const reported = new Set<string>();

/** Tells the player what the failure means for them, once for each kind. */
function report(error: unknown): void {
  const full = (error as Error | null)?.name === 'QuotaExceededError';
  const cause = full ? "The browser's storage is full" : 'This browser does not allow storage here';
  if (reported.has(cause)) return;
  reported.add(cause);
  notify(
    `${cause}, so progress is not being saved. You can play on, and export your data.`,
    'error',
  );
}

/** From the database alone. Both ends of the range are included. */
function readStored(first: string, last: string): Promise<Entry[]> {
  return inStore('readonly', async (store) => {
    const range = IDBKeyRange.bound(first, last);
    const keys = promisifyRequest(store.getAllKeys(range));
    const [names, records] = await Promise.all([keys, promisifyRequest(store.getAll(range))]);
    return names.map((key, i): Entry => [key as string, records[i]]);
  });
}

/** Those held in memory too. By default the range is every key that starts with `first`. */
export async function readEntries(first: string, last = `${first}\uffff`): Promise<Entry[]> {
  let stored: Entry[] = [];
  try {
    stored = await readStored(first, last);
  } catch (error) {
    report(error);
  }
  const held = [...unwritten].filter(([key]) => key >= first && key <= last);
  return [...new Map([...stored, ...held])].filter(([, record]) => record !== undefined);
}

/** Commits at once, so that a reload straight after loses nothing. */
function commit(store: IDBObjectStore, entries: readonly Entry[]): Promise<unknown> {
  try {
    for (const [key, record] of entries) {
      if (record === undefined) store.delete(key);
      else store.put(record, key);
    }
  } catch (error) {
    store.transaction.abort();
    throw error;
  }
  store.transaction.commit();
  return promisifyRequest(store.transaction);
}

/** What the database refuses is held in memory. Returns whether it was stored. */
async function writeOrHold(entries: readonly Entry[]): Promise<boolean> {
  try {
    await inStore('readwrite', (store) => commit(store, entries));
    for (const [key] of entries) unwritten.delete(key);
    return true;
  } catch (error) {
    for (const [key, record] of entries) unwritten.set(key, record);
    report(error);
    return false;
  }
}

/** Writes all or none, and says which. Deleting makes room, so what was held is then tried again. */
export async function writeEntries(entries: readonly Entry[]): Promise<boolean> {
  const stored = await writeOrHold(entries);
  const madeRoom = stored && entries.every(([, record]) => record === undefined);
  storageWorks.value = madeRoom && unwritten.size > 0 ? await writeOrHold([...unwritten]) : stored;
  return stored;
}
