// Keeping what the page shows in step with what other tabs, closed tabs and imports have stored.
import { isUnwritten, recoveries, writeEntries } from '../../platform/storage/database.ts';
import type { Entry } from '../../platform/storage/database.ts';
import { allNotes, dropNote } from '../../platform/storage/notes.ts';
import { rereadStoredValues } from '../../platform/storage/stored-value.ts';
import { refreshBests } from '../packs/bests.ts';
import { refreshPacks } from '../packs/store.ts';
import { scoresRevision } from '../ranking/device.ts';
import { refreshSaves } from '../saves/saves.ts';
import { fromPlain } from './serialize.ts';

/** Reads every list and stored value again. */
export async function refreshAll(): Promise<void> {
  scoresRevision.value++;
  await Promise.all([rereadStoredValues(), refreshSaves(), refreshPacks(), refreshBests()]);
}

/** The changes in a note, with its nulls as deletions. A damaged note has none. */
function changesIn(text: string): Entry[] {
  try {
    const entries = fromPlain(JSON.parse(text)) as Entry[];
    return entries.map(([key, record, ifNew]) => [key, record ?? undefined, ifNew]);
  } catch {
    return [];
  }
}

/** Stores the changes that other pages have only noted, and says whether there were any. Reads see them at once. */
export function takeOverNotes(): boolean {
  const notes = allNotes().filter(([key]) => !isUnwritten(key));
  if (notes.length === 0) return false;
  const changes = notes.flatMap(([, text]) => changesIn(text));
  void writeEntries(changes, []).then((stored) => {
    if (stored) for (const [key, text] of notes) dropNote(key, text);
  });
  return true;
}

/** A tab that the player comes back to may find new saves, or the notes of one that has closed. */
function catchUp(): void {
  if (!document.hidden) void (takeOverNotes() ? refreshAll() : refreshSaves());
}

/** Call it once, before the first read can have ended. */
export function followStorage(): void {
  takeOverNotes();
  void refreshSaves();
  document.addEventListener('visibilitychange', catchUp);
  window.addEventListener('focus', catchUp);
  recoveries.subscribe((count) => count > 0 && void refreshAll());
}
