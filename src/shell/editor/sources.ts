// Where a draft comes from: storage, a blank or shipped level, or a file.
import { byFileName } from '../../formats/file-names.ts';
import { isLevelJson } from '../../formats/read-level.ts';
import { writeLevel } from '../../formats/write-level.ts';
import type { LevelFile } from '../../kernel/game.ts';
import { describeProblem, messageOf } from '../../kernel/problems.ts';
import { notify } from '../../platform/notices.ts';
import type { Shell } from '../../ui/game-view.ts';
import { previewIfGuessed } from '../open/preview-actions.ts';
import { namedAfter, readSource, sourceOf, withoutSideFiles, type Source } from '../open/source.ts';
import { EditorDocument } from './document.ts';
import { singleLevel, type DraftState } from './draft-state.ts';
import { splitPack } from './draft-text.ts';
import { draftsOf } from './drafts.ts';

/** Each game's document outlives the editor's screen, so that undo still works after a test play. */
const documents = new Map<string, EditorDocument>();

/** The game's blank level, or else a copy of its first shipped one. */
export function startingLevel({ view, game, levels }: Shell): LevelFile {
  return view.blankLevel?.() ?? { ...levels[game.modes[0].id][0], name: 'Untitled' };
}

/** The text of a pack or of one level, as a draft. */
function draftFrom(text: string): DraftState {
  return splitPack(text) ?? singleLevel(text);
}

/** A game's document, with the text `draft` as a new draft; else with its draft from before, or a blank one. */
export async function openDocument(shell: Shell, draft?: string): Promise<EditorDocument> {
  const { game } = shell;
  if (!documents.has(game.id)) documents.set(game.id, new EditorDocument(game));
  const doc = documents.get(game.id)!;
  if (draft) await doc.open(draftFrom(draft)).then(() => doc.store());
  if (doc.id.peek()) return doc;
  const newest = (await draftsOf(game.id)).at(0);
  await doc.open(newest?.state ?? singleLevel(writeLevel(startingLevel(shell))), newest?.id);
  return doc;
}

/** The text of a level file; nothing if a preview opened instead. What cannot be converted stays as it is, to be mended. */
async function converted(source: Source, preview: boolean): Promise<string | undefined> {
  if (isLevelJson(source.text) || splitPack(source.text)) return source.text;
  const level = await readSource(source, { unplayable: 'warn', preview }).catch(() => undefined);
  if (!level) return source.text;
  if (preview && (await previewIfGuessed(source, level))) return undefined;
  // The level file cannot show these, so they stay on the screen until they are dismissed.
  if (level.warnings.length > 0)
    notify(level.warnings.slice(0, 3).map(describeProblem).join('\n'), 'error');
  return writeLevel(namedAfter(source, level));
}

/** One of the `files` that were picked together. Nothing if it went to a preview, or if a notice says why not. */
async function draftOfFile(
  file: File,
  files: readonly File[],
  preview: boolean,
): Promise<DraftState | undefined> {
  try {
    const text = await converted(await sourceOf(file, files), preview);
    return text === undefined ? undefined : draftFrom(text);
  } catch (error) {
    const message = messageOf(error);
    notify(message.startsWith(file.name) ? message : `${file.name}: ${message}`, 'error');
    return undefined;
  }
}

/** Picked files as a draft: several make a pack, in name order. With `preview`, one that is read by a guess is shown first. */
export async function draftOfFiles(
  files: readonly File[],
  preview: boolean,
): Promise<DraftState | undefined> {
  const levels = (await withoutSideFiles(files)).sort((a, b) => byFileName(a.name, b.name));
  if (levels.length <= 1) return draftOfFile(levels[0] ?? files[0], files, preview);
  const drafts = await Promise.all(levels.map((file) => draftOfFile(file, files, false)));
  const texts = drafts.flatMap((draft) => draft?.levels ?? []);
  return texts.length > 0 ? { levels: texts, index: 0, pack: {} } : undefined;
}
