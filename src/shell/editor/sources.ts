// Where a draft comes from: storage, a blank or shipped level, or a file.
import { byFileName } from '../../formats/file-names.ts';
import { checkLevelCount } from '../../formats/pack.ts';
import { isLevelJson } from '../../formats/read-level.ts';
import type { Level } from '../../formats/reading.ts';
import { writeLevel } from '../../formats/write-level.ts';
import type { Game, LevelFile } from '../../kernel/game.ts';
import { describeProblem, messageOf } from '../../kernel/problems.ts';
import { notify } from '../../platform/notices.ts';
import type { Shell } from '../../ui/game-view.ts';
import { shellFor } from '../load-game.ts';
import { previewIfGuessed } from '../open/preview-actions.ts';
import { preview, withoutFlagAdvice } from '../open/preview-state.ts';
import {
  asPackText,
  namedAfter,
  readSource,
  sourceOf,
  withoutSideFiles,
  type Source,
} from '../open/source.ts';
import { show } from '../screen.ts';
import { EditorDocument } from './document.ts';
import { singleLevel, type DraftState } from './draft-state.ts';
import { splitPack } from './draft-text.ts';
import { draftsOf } from './drafts.ts';

/** Each game's document outlives the editor's screen, so that undo still works after a test play. */
const documents = new Map<string, EditorDocument>();

/** A game's document, which is empty until a draft is opened in it. */
function documentOf(game: Game): EditorDocument {
  if (!documents.has(game.id)) documents.set(game.id, new EditorDocument(game));
  return documents.get(game.id)!;
}

/** The game's blank level, or else a copy of its first shipped one. It may take things over from a `pack` that it joins. */
export function startingLevel(shell: Shell, pack: readonly LevelFile[] = []): LevelFile {
  const { view, game, levels } = shell;
  return view.blankLevel?.(pack) ?? { ...levels[game.modes[0].id][0], name: 'Untitled' };
}

/** The text of a pack or of one level, as a draft. */
function draftFrom(text: string): DraftState {
  return splitPack(text) ?? singleLevel(text);
}

/** A game's document, with the text `draft` as a new draft; else with its draft from before, or a blank one. */
export async function openDocument(shell: Shell, draft?: string): Promise<EditorDocument> {
  const { game } = shell;
  const doc = documentOf(game);
  if (draft) await doc.openAndStore(draftFrom(draft));
  if (doc.id.peek()) return doc;
  const newest = (await draftsOf(game.id)).at(0);
  await doc.open(newest?.state ?? singleLevel(writeLevel(startingLevel(shell))), newest?.id);
  return doc;
}

/** Waits for the preview that is open to close. Gives its level, unless the author left the file out. */
function levelFromPreview(): Promise<LevelFile | undefined> {
  return new Promise((resolve) => {
    /** Takes the level, and closes the preview. */
    const addToPack = (file: LevelFile): void => {
      resolve(file);
      preview.value = undefined;
    };
    preview.value = { ...preview.peek()!, addToPack };
    const stop = preview.subscribe((open) => {
      if (open?.addToPack === addToPack) return;
      stop();
      resolve(undefined);
    });
  });
}

/** A converted level cannot show its file's warnings, so they stay on the screen until they are dismissed. */
function showWarnings({ warnings }: Level): void {
  const lines = warnings.slice(0, 3).map((problem) => withoutFlagAdvice(describeProblem(problem)));
  if (lines.length > 0) notify(lines.join('\n'), 'error');
}

/**
 * The text of a level file. What cannot be converted stays as it is, to be mended. A guess goes to the
 * preview: one that is `forPack` comes back from there, and any other gives nothing.
 */
async function converted(source: Source, forPack: boolean): Promise<string | undefined> {
  if (isLevelJson(source.text) || splitPack(source.text)) return source.text;
  const level = await readSource(source, { unplayable: 'warn' }).catch(() => undefined);
  if (!level) return (await asPackText(source)) ?? source.text;
  if (await previewIfGuessed(source, level)) {
    const chosen = forPack ? await levelFromPreview() : undefined;
    return chosen && writeLevel(chosen);
  }
  showWarnings(level);
  return writeLevel(namedAfter(source, level));
}

/** One of the `files` that were picked together. Nothing if the preview kept it, or if a notice says why not. */
async function draftOfFile(
  file: File,
  files: readonly File[],
  forPack: boolean,
): Promise<DraftState | undefined> {
  try {
    const text = await converted(await sourceOf(file, files), forPack);
    return text === undefined ? undefined : draftFrom(text);
  } catch (error) {
    const message = messageOf(error);
    notify(message.startsWith(file.name) ? message : `${file.name}: ${message}`, 'error');
    return undefined;
  }
}

/** A pack of level files, in name order. `files` may hold their tilesets. Throws an InputError if they are too many. */
async function packOfFiles(
  levels: readonly File[],
  files: readonly File[],
): Promise<DraftState | undefined> {
  const texts: string[] = [];
  for (const file of levels.toSorted((a, b) => byFileName(a.name, b.name)))
    texts.push(...((await draftOfFile(file, files, true))?.levels ?? []));
  checkLevelCount(texts.length);
  return texts.length > 0 ? { levels: texts, index: 0, pack: {} } : undefined;
}

/** Picked files as a draft, or as levels `forPack`. Several make a pack. */
export async function draftOfFiles(
  files: readonly File[],
  forPack: boolean,
): Promise<DraftState | undefined> {
  const levels = await withoutSideFiles(files);
  if (levels.length > 1) return packOfFiles(levels, files);
  return draftOfFile(levels[0] ?? files[0], files, forPack);
}

/** Opens level files that were dropped on an editor as a pack, in the editor of the first one's game. */
export async function editFiles(
  levels: readonly File[],
  files: readonly File[],
  editing: Shell,
): Promise<void> {
  const state = await packOfFiles(levels, files);
  if (!state) return;
  const first = await readSource({ text: state.levels[0], name: '' }, { unplayable: 'warn' }).catch(
    () => undefined,
  );
  const shell = first ? await shellFor(first.game.id) : editing;
  await documentOf(shell.game).openAndStore(state);
  show({ name: 'editor', shell });
}
