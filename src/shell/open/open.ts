// Opening what a player brings, told by its content: a level in any form, a pack, a share link, a recording or an export.
import { isLevelFileName } from '../../formats/file-names.ts';
import { isObject } from '../../formats/json-values.ts';
import { looksLikeJson, parseJson } from '../../formats/json.ts';
import { rethrowInFile } from '../../formats/errors.ts';
import { isLevelJson } from '../../formats/read-level.ts';
import { decodeText } from '../../formats/text.ts';
import { writeLevel } from '../../formats/write-level.ts';
import { describeProblem } from '../../kernel/problems.ts';
import { readRecording } from '../../kernel/recording.ts';
import { notify } from '../../platform/notices.ts';
import type { Shell } from '../../ui/game-view.ts';
import { looksLikeExport } from '../data/export-file.ts';
import { importFile, importText, isLargeExport } from '../data/import.ts';
import { launch } from '../launch.ts';
import { levelKey } from '../packs/level-key.ts';
import { openAsPack, openIfPack } from '../packs/open-pack.ts';
import { setTurnsToBeat } from '../puzzles/notes.ts';
import { screen, show } from '../screen.ts';
import { challengeInLink, levelTextInLink } from '../share/link.ts';
import { shellFor, watchRecording } from '../load-game.ts';
import { addToPreview, previewIfGuessed } from './preview-actions.ts';
import { preview } from './preview-state.ts';
import { readSource, sourceOf, withoutSideFiles, type Source } from './source.ts';

/** Makes a file a new draft. A level file stays as it was written, mistakes and all. */
async function openDraft(source: Source, editing: Shell): Promise<void> {
  const reading = readSource(source, { unplayable: 'warn' });
  const asWritten = isLevelJson(source.text);
  const level = await (asWritten ? reading.catch(() => undefined) : reading);
  if (level && (await previewIfGuessed(source, level))) return;
  const shell = level ? await shellFor(level.game.id) : editing;
  const draft = level && !asWritten ? writeLevel(level.file) : source.text;
  show({ name: 'editor', shell, draft });
  if (level?.warnings.length) notify(describeProblem(level.warnings[0]));
}

/** Plays a level, or in the editor makes it the draft. One that was read by a guess gets a preview first. */
async function openLevel(source: Source, turnsToBeat?: number): Promise<void> {
  const now = screen.peek();
  if (await openIfPack(source)) return;
  if (now.name === 'editor') return openDraft(source, now.shell);
  const level = await readSource(source);
  if (await previewIfGuessed(source, level)) return;
  await launch(await shellFor(level.game.id), { levels: [level.file] });
  // Only now, since leaving a won puzzle ends the challenge that it had.
  if (turnsToBeat) void setTurnsToBeat(levelKey(level.game.id, level.file), turnsToBeat);
  if (level.warnings.length > 0) notify(describeProblem(level.warnings[0]));
}

/** Plays the level or the pack in a share link, given the link's fragment. */
export async function openLink(hash: string): Promise<void> {
  const text = (await levelTextInLink(hash)) ?? '';
  await openLevel({ text, name: 'the link' }, challengeInLink(hash));
}

/** Tells the kind of a text and opens it, in place of any file that is still in the preview. */
async function openText(source: Source): Promise<void> {
  const { text, name } = source;
  preview.value = undefined;
  const link = /^\s*\S+?(#level=\S*)\s*$/.exec(text.slice(0, 2 ** 17));
  if (link) return openLink(link[1]);
  if (looksLikeExport(text)) return notify(await importText(text, name));
  const value = looksLikeJson(text) && text.includes('"inputs"') && parseJson(text, name);
  if (isObject(value) && 'inputs' in value) return watchRecording(readRecording(value));
  return openLevel(source);
}

/** Throws an InputError that names the cause and the place. */
export async function openPasted(pasted: string): Promise<void> {
  const name = 'pasted text';
  try {
    await openText({ text: await decodeText(pasted), name });
  } catch (error) {
    rethrowInFile(name, error);
  }
}

/**
 * Opens one file, or makes a pack of several. Tilesets and the like go with them, or with the
 * map in the preview. Throws an InputError that names the cause and the place.
 */
export async function openFiles(files: readonly File[]): Promise<void> {
  const levels = await withoutSideFiles(files);
  if (levels.length === 0 && preview.peek()) return addToPreview(files);
  const members = levels.filter(({ name }) => isLevelFileName(name));
  if (members.length > 1) return openAsPack(members, files);
  const [file] = [...members, ...levels, ...files];
  if (await isLargeExport(file)) return notify(await importFile(file));
  try {
    await openText(await sourceOf(file, files));
  } catch (error) {
    rethrowInFile(file.name, error);
  }
}
