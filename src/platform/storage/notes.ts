// When a tab closes, the browser drops its writes that still wait for the database. So each change is
// first noted in localStorage, which never waits, and the next page stores the notes that it finds.
import type { Entry } from './database.ts';

/** A note is named after its record's key, so a later change from any tab replaces an earlier one. */
const PREFIX = 'voltmaze-handover/';

/** Gives nothing if localStorage is full or forbidden. */
export function withLocalStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Notes the changes in order, and stops at the first that does not fit. So put deletions last. */
export function leaveNotes(changes: readonly Entry[]): void {
  withLocalStorage((storage) => {
    for (const change of changes) storage.setItem(PREFIX + change[0], JSON.stringify([change]));
  });
}

/** The text of the note for a key, if there is one. */
export function noteFor(key: string): string | undefined {
  return withLocalStorage((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

/** Every note's key and text. The text is a JSON list of entries, with null for a deletion. */
export function allNotes(): [key: string, text: string][] {
  const items: [string, string][] = withLocalStorage(Object.entries) ?? [];
  const notes = items.filter(([name]) => name.startsWith(PREFIX));
  return notes.map(([name, text]) => [name.slice(PREFIX.length), text]);
}

/** Removes a note that has been stored, unless a later change has replaced its text. */
export function dropNote(key: string, text?: string): void {
  if (noteFor(key) === text) withLocalStorage((storage) => storage.removeItem(PREFIX + key));
}
