// What can be done in the preview of a guessed file: open it, change a meaning, and go on to play or edit.
import type { Legend } from '../../formats/legend.ts';
import type { Hints, Level, Part } from '../../formats/reading.ts';
import { writeLevel } from '../../formats/write-level.ts';
import { InputError, messageOf } from '../../kernel/problems.ts';
import { launch } from '../launch.ts';
import { show } from '../screen.ts';
import { shellFor } from '../load-game.ts';
import { preview, type Preview } from './preview-state.ts';
import { namedAfter, readSource, type Source } from './source.ts';

const LEGEND_KEYS = {
  symbol: 'legend',
  object: 'legend',
  layer: 'layerLegend',
  tile: 'tileLegend',
} as const;

/** Reads the file with its choices. If they make it unreadable, the board stays and the error is noted. */
async function reread(next: Preview): Promise<Preview> {
  try {
    const level = await readSource(next.source, { ...next.hints, unplayable: 'warn' });
    return { ...next, level, error: undefined };
  } catch (error) {
    const message = error instanceof InputError ? error.problems[0].message : messageOf(error);
    return { ...next, error: message };
  }
}

/** Shows new choices or files, unless the dialog has closed or moved on by the time that they are read. */
async function update(changes: Partial<Preview>): Promise<void> {
  const next = { ...preview.peek()!, ...changes };
  preview.value = next;
  const result = await reread(next);
  if (preview.peek() === next) preview.value = result;
}

/** Opens the preview if the level was read by a guess. Returns whether it did. */
export async function previewIfGuessed(source: Source, level: Level): Promise<boolean> {
  if (!level.conversion?.guessed) return false;
  // A grid's proposed meanings become choices, since knowing its floor can change how it is split.
  const symbols = level.conversion.parts().filter(({ kind }) => kind === 'symbol');
  const legend: Legend = Object.fromEntries(symbols.map(({ key, meaning }) => [key, meaning!]));
  const first = { source, level, hints: { legend } };
  preview.value = symbols.length > 0 ? await reread(first) : first;
  return true;
}

/** Gives a part a meaning. Choosing a tile's meaning again takes it back, so that its layer decides. */
export function choose({ kind, key }: Part, meaning: string): Promise<void> {
  const { hints } = preview.peek()!;
  const { [key]: earlier, ...others } = hints[LEGEND_KEYS[kind]] ?? {};
  const legend = kind === 'tile' && earlier === meaning ? others : { ...others, [key]: meaning };
  return update({ hints: { ...hints, [LEGEND_KEYS[kind]]: legend } satisfies Hints });
}

/** Adds files, such as a tileset that was missing, to those that came with the map. */
export function addToPreview(files: readonly File[]): Promise<void> {
  const { source } = preview.peek()!;
  return update({ source: { ...source, files: [...(source.files ?? []), ...files] } });
}

/** Closes the dialog, and takes the level as it stands into play or into a new draft. */
export async function finishPreview(place: 'play' | 'editor'): Promise<void> {
  const { source, level, addToPack } = preview.peek()!;
  const file = namedAfter(source, level);
  if (addToPack) return addToPack(file);
  const shell = await shellFor(level.game.id);
  // A second press, or Escape, may have come while the game loaded.
  if (!preview.peek()) return;
  preview.value = undefined;
  if (place === 'play') await launch(shell, { levels: [file] });
  else show({ name: 'editor', shell, draft: writeLevel(file) });
}
