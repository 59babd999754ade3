// The saved games on this device.
import { signal } from '@preact/signals';
import { isLarge } from '../../kernel/history.ts';
import { grouped } from '../../kernel/limits.ts';
import { InputError } from '../../kernel/problems.ts';
import type { Run } from '../../kernel/run.ts';
import { saveRun, type Save } from '../../kernel/save.ts';
import { shelf, write } from '../../platform/storage/shelf.ts';
import type { SavedGame } from '../../ui/game-view.ts';
import { finishHandovers, writeOrHandOver } from './handover.ts';
import { labelSchema, saveSchema } from './schema.ts';

export type Listed = SavedGame & { untouched: boolean };

const labels = shelf('saves', labelSchema);
const runs = shelf('runs', saveSchema);

/** The saves of every game, newest first. */
export const saves = signal<readonly Listed[]>([]);

/** Reads the list again: another tab, or an import, may have changed it. */
export async function refreshSaves(): Promise<void> {
  await finishHandovers();
  const listed = [...(await labels.all())].map(([id, label]) => ({ ...label, id }));
  saves.value = listed.sort((a, b) => b.savedAt - a.savedAt);
}

/** The save `id`. Throws an InputError if it cannot be had. */
export async function readSave(id: string): Promise<Save> {
  const save = await runs.get(id);
  if (save) return save;
  await refreshSaves();
  const listed = saves.peek().some((other) => other.id === id);
  throw new InputError(
    listed
      ? 'This save cannot be read. It is kept as it is.'
      : 'This game has gone on in another tab. Choose Continue again.',
  );
}

/** Where `run` stands, in a few words. */
function summaryOf({ game, plan, world }: Run): string {
  const mode = game.modes.find(({ id }) => id === plan.mode)?.label;
  const name = mode ?? plan.mode.replace(/^./, (letter) => letter.toUpperCase());
  const far = game.standing ? `${grouped(world.score)} points` : `turn ${world.tick}`;
  return `${name}, level ${world.levelNumber}, ${far}`;
}

/** Stores `run` under `id`, in place of the saves in `replaced`. Returns whether that worked. */
export function writeSave(id: string, run: Run, replaced: readonly string[]): Promise<boolean> {
  const { game, plan, log } = run;
  const standing = { summary: summaryOf(run), untouched: log.length === 0 };
  const label = { game: game.id, mode: plan.mode, savedAt: Date.now(), ...standing };
  const others = saves.peek().filter((other) => other.id !== id && !replaced.includes(other.id));
  saves.value = [{ ...label, id }, ...others];
  const removals = replaced.flatMap((old) => [labels.change(old), runs.change(old)]);
  const changes = [labels.change(id, label), runs.change(id, saveRun(run)), ...removals];
  // A large world would not fit in a handover.
  return isLarge(run) ? write(changes) : writeOrHandOver(changes);
}

/** Deletes the saves with `ids`. Returns whether that worked. */
export function removeSaves(ids: readonly string[]): Promise<boolean> {
  saves.value = saves.peek().filter(({ id }) => !ids.includes(id));
  return writeOrHandOver(ids.flatMap((id) => [labels.change(id), runs.change(id)]));
}
