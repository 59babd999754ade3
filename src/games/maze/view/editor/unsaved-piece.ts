// The piece form's unsaved work. It outlasts a slip on Escape and a reload, until it is saved or the tab closes.
import { signal } from '@preact/signals';
import type { LevelFile } from '../../../../kernel/game.ts';
import type { LegendEntry } from '../../rules/pieces/schema.ts';
import { definitionsOf, freeLetter } from './definitions.ts';
import type { PieceDraft } from './piece-edits.ts';

interface Unsaved {
  draft: PieceDraft;
  /** What the level had under the draft's key. */
  was?: LegendEntry;
}

const KEY = 'voltmaze-piece-form';

/** Gives nothing where the browser allows no storage. The work then lasts until a reload. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

const unsaved = signal(withStorage((storage) => JSON.parse(storage.getItem(KEY)!) as Unsaved));

/** Keeps a draft of a piece of this level, or with none forgets the one that was kept. */
export function keepUnsaved(file: LevelFile, draft?: PieceDraft): void {
  unsaved.value = draft && { draft, was: definitionsOf(file)[draft.key] };
  withStorage((storage) => storage.setItem(KEY, JSON.stringify(unsaved.peek() ?? null)));
}

/** The kept draft, if any. Where its letter has come to mean something else, it is a new piece. */
export function unsavedPiece(file: LevelFile): PieceDraft | undefined {
  if (!unsaved.value) return undefined;
  const { draft, was } = unsaved.value;
  const pieces = definitionsOf(file);
  if (JSON.stringify(pieces[draft.key]) === JSON.stringify(was)) return draft;
  const key = freeLetter(pieces);
  return { ...draft, key, letter: key };
}
