// Where a draft comes from: storage, a blank or shipped level, or a file.
import { isLevelJson } from '../../formats/read-level.ts';
import { writeLevel } from '../../formats/write-level.ts';
import type { LevelFile } from '../../kernel/game.ts';
import { describeProblem, messageOf } from '../../kernel/problems.ts';
import { notify } from '../../platform/notices.ts';
import { previewIfGuessed } from '../open/preview-actions.ts';
import { namedAfter, readSource, sourceOf, withoutSideFiles, type Source } from '../open/source.ts';
import type { Venue } from '../screen.ts';
import { draftsOf } from './drafts.ts';
import { EditorDocument } from './document.ts';

/** Each game's doc outlives the editor's screen, so that undo still works after a test play. */
const documents = new Map<string, EditorDocument>();

/** The level that a new draft starts as: the blank one of `view`, else the first that `arcade` ships. */
export function startingLevel({ view, arcade }: Venue): LevelFile {
  return view.blankLevel?.() ?? { ...arcade.levels[arcade.game.modes[0].id][0], name: 'Untitled' };
}

/** The doc of the game in `venue`, with the text `draft` on it; else its draft from before, or a new one. */
export async function openDocument(venue: Venue, draft?: string): Promise<EditorDocument> {
  const { game } = venue.arcade;
  if (!documents.has(game.id)) documents.set(game.id, new EditorDocument(game));
  const doc = documents.get(game.id)!;
  if (draft) await doc.open(draft).then(() => doc.store());
  if (doc.id.peek()) return doc;
  const newest = (await draftsOf(game.id)).at(0);
  await doc.open(newest?.text ?? writeLevel(startingLevel(venue)), newest?.id);
  return doc;
}

/** The text of a level file; nothing if a preview opened instead. What cannot be converted stays as it is, to be mended. */
async function converted(source: Source): Promise<string | undefined> {
  if (isLevelJson(source.text)) return source.text;
  const level = await readSource(source, { unplayable: 'warn' }).catch(() => undefined);
  if (!level) return source.text;
  if (await previewIfGuessed(source, level)) return undefined;
  // The level file cannot show these, so they stay on the screen until they are dismissed.
  if (level.warnings.length > 0)
    notify(level.warnings.slice(0, 3).map(describeProblem).join('\n'), 'error');
  return writeLevel(namedAfter(source, level));
}

/** Makes the level among files that were picked together a new draft, or says why it cannot be. */
export async function openFile(doc: EditorDocument, files: readonly File[]): Promise<void> {
  const [file = files[0]] = await withoutSideFiles(files);
  try {
    const text = await converted(await sourceOf(file, files));
    if (text !== undefined) await doc.open(text).then(() => doc.store());
  } catch (error) {
    const message = messageOf(error);
    notify(message.startsWith(file.name) ? message : `${file.name}: ${message}`, 'error');
  }
}
