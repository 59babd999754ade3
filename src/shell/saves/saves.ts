// The saved games on this device.
import { signal } from '@preact/signals';
import { InputError } from '../../kernel/problems.ts';
import { saveRun } from '../../kernel/save.ts';
import type { Entry } from '../../platform/storage/database.ts';
import { requestPersistence } from '../../platform/storage/persist.ts';
import { openStore, write } from '../../platform/storage/store.ts';
import type { Session } from '../play/session.ts';
import { labelOf, latestMovesOf } from './label.ts';
import type { StoredGame } from './reopen.ts';
import { labelSchema, saveSchema, type Label } from './schema.ts';

export type ListedSave = Label & { id: string };

const labels = openStore('saves', labelSchema);
const runs = openStore('runs', saveSchema);

/** The sessions whose run has been stored whole at least once. */
const storedWhole = new WeakSet<Session>();

/** The saves of every game, in the order of `inOrder`. */
export const saves = signal<readonly ListedSave[]>([]);

/** Newest first, but a game with no move in it comes after all others: Continue opens the first. */
function inOrder(listed: readonly ListedSave[]): ListedSave[] {
  return listed.toSorted((a, b) => +a.untouched - +b.untouched || b.savedAt - a.savedAt);
}

/** Reads the list again: another tab, or an import, may have changed it. */
export async function refreshSaves(): Promise<void> {
  const listed = [...(await labels.all())].map(([id, label]) => ({ ...label, id }));
  saves.value = inOrder(listed);
}

/** Throws an InputError if it is unreadable, or another tab has taken it over. */
export async function readSave(id: string): Promise<StoredGame> {
  const [label] = await Promise.all([labels.get(id), refreshSaves()]);
  if (!label) throw new InputError('This game has gone on in another tab. Choose Continue again.');
  for (const holder of [id, ...(label.latest?.origins ?? [])]) {
    const save = await runs.get(holder);
    if (save) return { label, save };
  }
  if (label.latest?.recording.levels) return { label };
  throw new InputError('This save cannot be read. It is kept as it is.');
}

/** A save's id, and the ids of any runs that are stored only to stand in for its own. */
export function withOrigins(id: string): string[] {
  const listed = new Map(saves.peek().map((save) => [save.id, save]));
  const origins = listed.get(id)?.latest?.origins ?? [];
  return [id, ...origins.filter((origin) => !listed.has(origin))];
}

/** Takes saves off the list at once. Returns the changes that delete them. */
export function unlist(ids: readonly string[]): Entry[] {
  const all = ids.flatMap(withOrigins);
  saves.value = saves.peek().filter(({ id }) => !ids.includes(id));
  return all.flatMap((id) => [labels.change(id), runs.change(id)]);
}

/** Puts a session's label on the list, in place of its `origins`. Returns it, and the changes that store its moves. */
function list(session: Session, origins: readonly string[]): { label: Label; moves: Entry[] } {
  const { saveId: id, run } = session;
  const label = labelOf(session);
  const isStored = origins.length > 0 || storedWhole.has(session);
  const withMoves = { ...label, latest: latestMovesOf(run, origins, isStored) };
  const others = saves.peek().filter((other) => other.id !== id && !origins.includes(other.id));
  saves.value = inOrder([{ ...withMoves, id }, ...others]);
  if (!label.untouched) requestPersistence();
  const removals = origins.map((origin) => labels.change(origin));
  return { label, moves: [labels.change(id, withMoves), ...removals] };
}

/** Stores the moves alone, for a world that is too large to store on every turn. */
export function writeMoves(session: Session, origins: readonly string[]): Promise<boolean> {
  return write(list(session, origins).moves);
}

/**
 * Stores the whole run, deletes the saves that it was continued from, and says whether that worked.
 * If the tab closes first, the moves alone are stored.
 */
export async function writeSave(
  session: Session,
  origins: readonly string[],
  hash?: string,
): Promise<boolean> {
  const { saveId: id, run } = session;
  const { label, moves } = list(session, origins);
  const removals = origins.flatMap((origin) => [labels.change(origin), runs.change(origin)]);
  const whole = [labels.change(id, label), runs.change(id, saveRun(run, hash)), ...removals];
  const stored = await write(whole, moves);
  if (stored) storedWhole.add(session);
  return stored;
}

/** The list changes at once. Returns whether the database did too. */
export function removeSaves(ids: readonly string[]): Promise<boolean> {
  return write(unlist(ids));
}
