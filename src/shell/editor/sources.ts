// Where a draft comes from: storage, a blank or shipped level, or a file.
import { isLevelJson, readLevel } from '../../formats/read-level.ts';
import { decodeText } from '../../formats/text.ts';
import { writeLevel } from '../../formats/write-level.ts';
import type { LevelFile } from '../../kernel/game.ts';
import { describeProblem, messageOf } from '../../kernel/problems.ts';
import { bytesOf } from '../../platform/files.ts';
import { notify } from '../../platform/notices.ts';
import { library } from '../library.ts';
import type { Venue } from '../screen.ts';
import { draftsOf } from './drafts.ts';
import { Workbench } from './workbench.ts';

/** Each game's bench outlives the editor's screen, so that undo still works after a test play. */
const benches = new Map<string, Workbench>();

/** The level that a new draft starts as: the blank one of `view`, else the first that `arcade` ships. */
export function startingLevel({ view, arcade }: Venue): LevelFile {
  return view.blankLevel?.() ?? { ...arcade.levels[arcade.game.modes[0].id][0], name: 'Untitled' };
}

/** The bench of the game in `venue`, with the text `draft` on it; else its draft from before, or a new one. */
export async function openBench(venue: Venue, draft?: string): Promise<Workbench> {
  const { game } = venue.arcade;
  if (!benches.has(game.id)) benches.set(game.id, new Workbench(game));
  const bench = benches.get(game.id)!;
  if (draft) await bench.open(draft).then(() => bench.store());
  if (bench.id.peek()) return bench;
  const newest = (await draftsOf(game.id)).at(0);
  await bench.open(newest?.text ?? writeLevel(startingLevel(venue)), newest?.id);
  return bench;
}

/** `text`, from the file `name`, as a level file. One that cannot be converted stays as it is, to be mended. */
async function converted(text: string, name: string): Promise<string> {
  if (isLevelJson(text)) return text;
  const options = { name, catalogue: library.catalogue, unplayable: 'warn' } as const;
  const level = await readLevel(text, options).catch(() => undefined);
  if (!level) return text;
  // The level file cannot show these, so they stay on the screen until they are dismissed.
  if (level.warnings.length > 0)
    notify(level.warnings.slice(0, 3).map(describeProblem).join('\n'), 'error');
  return writeLevel({ name: name.replace(/\.\w+$/, ''), ...level.file });
}

/** Makes `file` a new draft on `bench`, or says why it cannot be. */
export async function openFile(bench: Workbench, file: File): Promise<void> {
  try {
    await bench.open(await converted(await decodeText(await bytesOf(file)), file.name));
    await bench.store();
  } catch (error) {
    const message = messageOf(error);
    notify(message.startsWith(file.name) ? message : `${file.name}: ${message}`, 'error');
  }
}
