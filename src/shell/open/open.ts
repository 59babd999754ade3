// Opening what a player brings, told by its content: a level in any form, a share link, a recording or an export.
import { isObject, looksLikeJson, parseJson } from '../../formats/json.ts';
import { blameFile } from '../../formats/places.ts';
import { isLevelJson, readLevel } from '../../formats/read-level.ts';
import { decodeText } from '../../formats/text.ts';
import { writeLevel } from '../../formats/write-level.ts';
import { describeProblem } from '../../kernel/problems.ts';
import { readRecording } from '../../kernel/recording.ts';
import { bytesOf } from '../../platform/files.ts';
import { notify } from '../../platform/notices.ts';
import { looksLikeExport } from '../data/export-file.ts';
import { importFile, importText, isLargeExport } from '../data/import.ts';
import { launch } from '../launch.ts';
import { library } from '../library.ts';
import { screen, show, type Venue } from '../screen.ts';
import { levelTextInLink } from '../share/link.ts';
import { loadVenue, watch } from '../venues.ts';

/** Makes `text`, from the file `name`, a draft. A level file stays as it was written, mistakes and all. */
async function openDraft(text: string, name: string, editing: Venue): Promise<void> {
  const reading = readLevel(text, { name, catalogue: library.catalogue, unplayable: 'warn' });
  const asWritten = isLevelJson(text);
  const level = await (asWritten ? reading.catch(() => undefined) : reading);
  const { view, arcade } = level ? await loadVenue(level.game.id) : editing;
  const draft = level && !asWritten ? writeLevel(level.file) : text;
  show({ name: 'editor', view, arcade, draft });
  if (level?.warnings.length) notify(describeProblem(level.warnings[0]));
}

/** Plays the level in `text`, from the file `name`. In the editor, it becomes the draft. */
async function openLevel(text: string, name: string): Promise<void> {
  const now = screen.peek();
  if (now.name === 'editor') return openDraft(text, name, now);
  const level = await readLevel(text, { name, catalogue: library.catalogue });
  await launch(await loadVenue(level.game.id), { levels: [level.file] });
  if (level.warnings.length > 0) notify(describeProblem(level.warnings[0]));
}

/** Plays the level in the share link whose fragment is `hash`. */
export async function openLink(hash: string): Promise<void> {
  await openLevel((await levelTextInLink(hash)) ?? '', 'the link');
}

/** Opens `text`, from the file `name`, by its kind. */
async function openText(text: string, name: string): Promise<void> {
  const link = /^\s*\S+?(#level=\S*)\s*$/.exec(text.slice(0, 2 ** 17));
  if (link) return openLink(link[1]);
  if (looksLikeExport(text)) return notify(await importText(text, name));
  const value = looksLikeJson(text) && text.includes('"inputs"') && parseJson(text, name);
  if (isObject(value) && 'inputs' in value) return watch(readRecording(value));
  return openLevel(text, name);
}

/** Opens `source`, the content of the file `name`. Throws an InputError that names the cause and the place. */
export async function openSource(source: Uint8Array | string, name: string): Promise<void> {
  try {
    await openText(await decodeText(source), name);
  } catch (error) {
    blameFile(name, error);
  }
}

/** Opens `file`. Throws an InputError that names the cause and the place. */
export async function openFile(file: File): Promise<void> {
  if (await isLargeExport(file)) notify(await importFile(file));
  else await openSource(await bytesOf(file), file.name);
}
