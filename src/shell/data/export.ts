// Downloading all that is stored, as one file.
import { download } from '../../platform/files.ts';
import { readEntries, storageForbidden } from '../../platform/storage/database.ts';
import { endReminder } from '../../platform/storage/persist.ts';
import { writeExport } from './export-file.ts';
import { takeOverNotes } from './refresh.ts';

/** Returns what to tell the player. If any record cannot be read it throws an InputError, and makes no file. */
export async function exportAll(): Promise<string> {
  const name = `voltmaze-data-${new Date().toISOString().slice(0, 10)}.json`;
  takeOverNotes();
  download(name, writeExport(await readEntries('')));
  endReminder();
  return `Exported ${storageForbidden() ? "this visit's data " : ''}to ${name}.`;
}
