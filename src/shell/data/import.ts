// Importing an export: reading it, adding it to what is stored, and saying what came of that.
import { signal } from '@preact/signals';
import { rethrowInFile } from '../../formats/errors.ts';
import { decodeText } from '../../formats/text.ts';
import { formatCount, LIMITS } from '../../kernel/limits.ts';
import { InputError } from '../../kernel/problems.ts';
import { bytesOf } from '../../platform/files.ts';
import { settings, type Settings } from '../../platform/settings.ts';
import { readEntries, writeEntries, type Entry } from '../../platform/storage/database.ts';
import { SETTINGS_KEY, settingsIn } from './combine.ts';
import { END_LENGTH, looksLikeExport, readExport } from './export-file.ts';
import { merge, type Merge } from './merge.ts';
import { refreshAll } from './refresh.ts';
import { checksumOf } from './serialize.ts';

/** A few saves of huge boards pass the limit on other files. A browser holds no longer text than this. */
const MOST_EXPORT_BYTES = 500 * 2 ** 20;

const NOUNS = { saves: 'saved game', packs: 'pack', drafts: 'draft', scores: 'score' };
const NOT_STORED =
  'The browser would not store the import, so it lasts only until this tab closes. Keep the file.';

/** The settings of the latest import, if the device kept some of its own in their place. */
export const importedSettings = signal<Settings | undefined>(undefined);

/** A sentence such as "Imported 2 saved games and 1 pack." */
function describe(added: Merge['added']): string {
  if (added.size === 0) return 'Nothing in this export is new to this device.';
  const things = Object.entries(NOUNS)
    .filter(([store]) => added.has(store))
    .map(([store, noun]) => formatCount(added.get(store)!, noun));
  if (added.size > things.length) things.push('your settings and progress');
  return `Imported ${new Intl.ListFormat('en').format(things)}.`;
}

/** Keeps the file's settings for later, if they differ from those now in force. Returns a sentence on that. */
function offerSettings(imported: readonly Entry[]): string {
  const theirs = settingsIn(imported.find(([key]) => key === SETTINGS_KEY)?.[1]);
  const differ = theirs && checksumOf(theirs) !== checksumOf(settings.peek());
  importedSettings.value = differ ? theirs : undefined;
  return differ ? ' The settings that you chose here stay; Settings offers the imported ones.' : '';
}

/** Returns what to tell the player. Throws an InputError. */
export async function importText(text: string, name: string): Promise<string> {
  const imported = readExport(text, name);
  const { changes, added } = merge(await readEntries(''), imported);
  const stored = await writeEntries(changes, []);
  await refreshAll();
  const outcome = describe(added) + offerSettings(imported);
  if (!stored) throw new InputError(NOT_STORED);
  return outcome;
}

/** An export may pass the limit on other files, so it is told by its ends before it is read. */
export async function isLargeExport(file: File): Promise<boolean> {
  if (file.size <= LIMITS.fileBytes) return false;
  const ends = new Blob([file.slice(0, END_LENGTH), file.slice(-END_LENGTH)]);
  return looksLikeExport(await ends.text());
}

/** Past the usual limit only UTF-8 is read. Throws an InputError. */
async function textOf(file: File): Promise<string> {
  if (await isLargeExport(file))
    return new TextDecoder().decode(await bytesOf(file, MOST_EXPORT_BYTES));
  return bytesOf(file)
    .then(decodeText)
    .catch((error) => rethrowInFile(file.name, error));
}

/** Returns what to tell the player. Throws an InputError. */
export async function importFile(file: File): Promise<string> {
  return importText(await textOf(file), file.name);
}
