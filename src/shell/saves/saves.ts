// The saved games on this device.
import { signal } from '@preact/signals';
import { isLarge } from '../../kernel/history.ts';
import { formatNumber } from '../../kernel/limits.ts';
import { InputError } from '../../kernel/problems.ts';
import { saveRun, type Save } from '../../kernel/save.ts';
import { requestPersistence } from '../../platform/storage/persist.ts';
import { openStore, write } from '../../platform/storage/store.ts';
import type { SavedGame } from '../../ui/game-view.ts';
import { capitalise } from '../../ui/wording.ts';
import type { Session } from '../play/session.ts';
import { puzzleOf } from '../puzzles/puzzle.ts';
import { attemptOf, type Attempt } from './attempt.ts';
import { finishHandovers, writeOrHandOver } from './handover.ts';
import { labelSchema, saveSchema } from './schema.ts';

export type ListedSave = SavedGame & { untouched: boolean; attempt?: Attempt };

const labels = openStore('saves', labelSchema);
const runs = openStore('runs', saveSchema);

/** The saves of every game, in the order of `inOrder`. */
export const saves = signal<readonly ListedSave[]>([]);

/** Newest first, but a game with no move in it comes after all others: Continue opens the first. */
function inOrder(listed: readonly ListedSave[]): ListedSave[] {
  return listed.toSorted((a, b) => +a.untouched - +b.untouched || b.savedAt - a.savedAt);
}

/** Reads the list again: another tab, or an import, may have changed it. */
export async function refreshSaves(): Promise<void> {
  await finishHandovers();
  const listed = [...(await labels.all())].map(([id, label]) => ({ ...label, id }));
  saves.value = inOrder(listed);
}

/** Throws an InputError if it is unreadable, or another tab has taken it over. */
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

/** Where the run stands, in a few words. */
function summaryOf({ view, run }: Session): string {
  const { game, plan, world } = run;
  const mode = game.modes.find(({ id }) => id === plan.mode)?.label;
  const name = mode ?? capitalise(plan.mode);
  const scored = game.standing && !puzzleOf(run);
  const far = scored ? `${formatNumber(world.score)} points` : `turn ${world.tick}`;
  const noun = view.levelNoun?.(world).toLowerCase() ?? 'level';
  return `${name}, ${noun} ${world.levelNumber}, ${far}`;
}

/** What the list of saves shows for the run as it stands. */
function labelOf(session: Session): Omit<ListedSave, 'id'> {
  const { game, plan, log } = session.run;
  const standing = { summary: summaryOf(session), untouched: log.length === 0 };
  const label = { game: game.id, mode: plan.mode, savedAt: Date.now(), ...standing };
  const attempt = attemptOf(session.run);
  return attempt ? { ...label, attempt } : label;
}

/** The saves that it replaces go in the same transaction. Returns whether that worked. */
export function writeSave(
  session: Session,
  replaced: readonly string[],
  hash?: string,
): Promise<boolean> {
  const { saveId: id, run } = session;
  const label = labelOf(session);
  const others = saves.peek().filter((other) => other.id !== id && !replaced.includes(other.id));
  saves.value = inOrder([{ ...label, id }, ...others]);
  if (!label.untouched) requestPersistence();
  const removals = replaced.flatMap((old) => [labels.change(old), runs.change(old)]);
  const changes = [labels.change(id, label), runs.change(id, saveRun(run, hash)), ...removals];
  // A large world would not fit in a handover.
  return isLarge(run) ? write(changes) : writeOrHandOver(changes);
}

/** The list changes at once. Returns whether the database did too. */
export function removeSaves(ids: readonly string[]): Promise<boolean> {
  saves.value = saves.peek().filter(({ id }) => !ids.includes(id));
  return writeOrHandOver(ids.flatMap((id) => [labels.change(id), runs.change(id)]));
}
