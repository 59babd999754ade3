// The browser's database, as records by key. A change that it cannot take is held, and tried again.
import { signal } from '@preact/signals';
import { promisifyRequest } from 'idb-keyval';
import { InputError } from '../../kernel/problems.ts';
import { dismiss, notify } from '../notices.ts';
import { faultOf, transact, type Fault } from './connection.ts';
import { dropNote, leaveNotes, noteFor } from './notes.ts';

/** A key and its record. In a write, a missing record deletes the key, and `ifNew` leaves a stored one alone. */
export type Entry = readonly [key: string, record: unknown, ifNew?: true];

/** A change that the database does not have yet. */
interface Unwritten {
  entry: Entry;
  /** The note that storing it makes needless. */
  note?: string;
  /** Why it could not be stored, once it has been tried. */
  fault?: Fault;
}

const RETRY_MS = 2000;
const NOT_SAVED = 'so progress is not being saved. You can play on, and export your data.';
const WARNINGS: Record<Fault, string> = {
  full: `The browser's storage is full, ${NOT_SAVED}`,
  forbidden: `This browser does not allow storage here, ${NOT_SAVED}`,
  away: "The browser's storage is not answering, so saved data may not show. Nothing is deleted, and the page keeps trying.",
};
const UNREAD = "The browser's storage could not be read, so nothing was done. Try again.";

/** The latest such change to each key. */
const unwritten = new Map<string, Unwritten>();
const reported = new Set<Fault>();
let expected: Fault | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Whether the latest write reached the database. */
export const storageWorks = signal(true);
/** Goes up when the database answers again after a failure, so that what was missed can be read. */
export const recoveries = signal(0);

/** Whether this page has no storage at all. What it holds in memory is then all that there is. */
export function storageForbidden(): boolean {
  return reported.has('forbidden');
}

/** For a page that often has no storage, and says so in its own way: that is then not shown as an error. */
export function expectNoStorage(): void {
  expected = 'forbidden';
}

/** Tells the player what the failure means for them, once for each kind. */
function report(error: unknown): Fault {
  const fault = storageForbidden() ? 'forbidden' : faultOf(error);
  if (!reported.has(fault) && fault !== expected) notify(WARNINGS[fault], 'error');
  reported.add(fault);
  if (fault === 'away') retry ??= setTimeout(() => void recover(), RETRY_MS);
  return fault;
}

/** Tries a database that was away. If it is still away, that sets the next try. */
async function recover(): Promise<void> {
  retry = undefined;
  await Promise.all([readStored('', '').catch(report), storeHeld('away')]);
  if (retry !== undefined) return;
  recoveries.value++;
  dismiss(WARNINGS.away);
  reported.delete('away');
}

/** From the database alone. Both ends of the range are included. */
async function readStored(first: string, last: string): Promise<Entry[]> {
  if (storageForbidden()) return [];
  return transact('readonly', async (store) => {
    const range = IDBKeyRange.bound(first, last);
    const keys = store.getAllKeys(range);
    const records = store.getAll(range);
    await Promise.all([keys, records].map(promisifyRequest));
    return keys.result.map((key, i): Entry => [key as string, records.result[i]]);
  });
}

/** The `stored` entries of a range of keys, as they will be once every change is written. */
export function withUnwritten(stored: Entry[], first: string, last = `${first}\uffff`): Entry[] {
  const records = new Map(stored.map(([key, record]) => [key, record]));
  for (const [key, { entry }] of unwritten) {
    const applies = key >= first && key <= last && !(entry[2] && records.has(key));
    if (applies) records.set(key, entry[1]);
  }
  return [...records].filter(([, record]) => record !== undefined);
}

/**
 * By default the range is every key that starts with `first`.
 * Throws an InputError if the database does not answer: that is not the same as nothing stored.
 */
export async function readEntries(first: string, last = `${first}\uffff`): Promise<Entry[]> {
  if (first === last && unwritten.has(first)) return withUnwritten([], first, last);
  const stored = await readStored(first, last).catch((error) => {
    if (report(error) !== 'forbidden') throw new InputError(UNREAD);
    return [];
  });
  return withUnwritten(stored, first, last);
}

/** Whether this page has a change to the key that the database has not taken yet. */
export function isUnwritten(key: string): boolean {
  return unwritten.has(key);
}

/** For an `add`: a key that is taken is no failure of the transaction. */
function ignoreTakenKey(event: Event): void {
  if ((event.target as IDBRequest).error?.name !== 'ConstraintError') return;
  event.preventDefault();
  event.stopPropagation();
}

/** Makes all the changes or none. */
function commit(store: IDBObjectStore, changes: readonly Unwritten[]): Promise<unknown> {
  try {
    for (const [key, record, ifNew] of changes.map(({ entry }) => entry)) {
      if (record === undefined) store.delete(key);
      else if (ifNew) store.add(record, key).onerror = ignoreTakenKey;
      else store.put(record, key);
    }
  } catch (error) {
    store.transaction.abort();
    throw error;
  }
  // Committing early would turn a taken key into a failure.
  if (!changes.some(({ entry }) => entry[2])) store.transaction.commit();
  return promisifyRequest(store.transaction);
}

/** Whether no later change to its key has been made. */
function isLatest(change: Unwritten): boolean {
  return unwritten.get(change.entry[0]) === change;
}

/** Forgets a change that the database now has, and its note. */
function settle({ entry: [key], note }: Unwritten): void {
  unwritten.delete(key);
  dropNote(key, note);
}

/** Returns whether the database took the changes. A second try leaves out any that a later one has replaced. */
async function storeChanges(changes: readonly Unwritten[]): Promise<boolean> {
  if (storageForbidden()) return false;
  let tries = 0;
  try {
    await transact('readwrite', (store) =>
      commit(store, tries++ ? changes.filter(isLatest) : changes),
    );
    changes.filter(isLatest).forEach(settle);
    return true;
  } catch (error) {
    const fault = report(error);
    for (const change of changes) change.fault = fault;
    return false;
  }
}

/** Tries again the changes that failed for one reason. */
async function storeHeld(fault: Fault): Promise<void> {
  const held = [...unwritten.values()].filter((change) => change.fault === fault);
  if (held.length > 0) storageWorks.value = await storeChanges(held);
}

/**
 * Writes all or none, and says which. If the tab closes first, the next page stores the `notes`
 * instead. Deleting makes room, so what a full database refused is then tried again.
 */
export async function writeEntries(entries: readonly Entry[], notes = entries): Promise<boolean> {
  /** An entry for a new key must not replace a change that is on its way. */
  const applies = ([key, , ifNew]: Entry): boolean => !ifNew || !unwritten.get(key)?.entry[1];
  if (!storageForbidden()) leaveNotes(notes.filter(applies));
  const changes = entries.filter(applies).map((entry) => ({ entry, note: noteFor(entry[0]) }));
  for (const change of changes) unwritten.set(change.entry[0], change);
  const stored = await storeChanges(changes);
  storageWorks.value = stored;
  if (stored && entries.every(([, record]) => record === undefined)) await storeHeld('full');
  return stored;
}
