// When a page is left, the browser drops its writes that still wait for the database. So the page
// notes them in localStorage, which never waits, and the next page makes them. That is safe for saves
// alone: each has a single writer, so a late write cannot replace a newer one.
import type { Entry } from '../../platform/storage/database.ts';
import { newId, write } from '../../platform/storage/store.ts';
import { fromPlain, toPlain } from '../data/serialize.ts';

const PREFIX = 'voltmaze-handover/';
const OWN_NOTE = PREFIX + newId();

/** Both are needed: a busy Chromium skips `pagehide`, and a phone may skip `beforeunload`. */
const LEAVING = ['beforeunload', 'pagehide'];

/** The writes that have not ended, oldest first. */
const waiting = new Set<readonly Entry[]>();

/** Gives nothing if localStorage is full, forbidden or damaged. */
function withNotes<T>(use: (notes: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Notes the latest waiting change to each key. A deletion is noted as null. */
function leaveNote(): void {
  const changes = [...new Map([...waiting].flat())];
  withNotes((notes) => notes.setItem(OWN_NOTE, JSON.stringify(toPlain(changes))));
}

/** Turns the nulls back into deletions. */
function readNote(notes: Storage, name: string): Entry[] {
  const changes = fromPlain(JSON.parse(notes.getItem(name) ?? '[]')) as Entry[];
  return changes.map(([key, record]) => [key, record ?? undefined]);
}

/** If the page is left first, the next one makes the changes. Returns whether they were stored. */
export async function writeOrHandOver(changes: readonly Entry[]): Promise<boolean> {
  waiting.add(changes);
  for (const event of LEAVING) window.addEventListener(event, leaveNote);
  // A page that stayed after all, or that the Back button revived, has a note to keep true.
  if (withNotes((notes) => notes.getItem(OWN_NOTE))) leaveNote();
  const stored = await write(changes);
  waiting.delete(changes);
  if (waiting.size > 0) return stored;
  for (const event of LEAVING) window.removeEventListener(event, leaveNote);
  if (stored) withNotes((notes) => notes.removeItem(OWN_NOTE));
  return stored;
}

/** Makes the writes that earlier pages have left. A note stays until it is stored. */
export async function finishHandovers(): Promise<void> {
  const names = withNotes((notes) => Object.keys(notes)) ?? [];
  for (const name of names.filter((key) => key.startsWith(PREFIX))) {
    const changes = withNotes((notes) => readNote(notes, name));
    if (changes && (await write(changes))) withNotes((notes) => notes.removeItem(name));
  }
}
