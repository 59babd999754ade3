// Undo and redo for a draft: every edit, by any tool, is a new state.
import { isSameContent, openText, type DraftState } from './draft-state.ts';

export interface EditHistory {
  readonly past: readonly DraftState[];
  readonly present: DraftState;
  /** What was undone, the next to redo first. */
  readonly future: readonly DraftState[];
}

/** The letters that the past may hold in all. Beyond that its oldest states go, but never the newest. */
export const MOST_REMEMBERED = 64 * 2 ** 20;

/** What a reference to a text costs, in letters. */
const REFERENCE = 8;

/** A history with nothing to undo. */
export function historyFrom(present: DraftState): EditHistory {
  return { past: [], present, future: [] };
}

/** The memory that a state takes. It shares the levels that are not open with the state after it. */
function sizeOf(state: DraftState): number {
  return openText(state).length + REFERENCE * (state.levels.length - 1);
}

/** The newest states that fit in the past, and one at least. */
function newestThatFit(states: readonly DraftState[]): readonly DraftState[] {
  let first = states.length - 1;
  let used = sizeOf(states[first]);
  while (first > 0 && (used += sizeOf(states[first - 1])) <= MOST_REMEMBERED) first--;
  return states.slice(first);
}

/** An edit that `joins` the one before is undone together with it. One that changes nothing is no step. */
export function edited(history: EditHistory, present: DraftState, joins = false): EditHistory {
  if (isSameContent(present, history.present)) return { ...history, present };
  const past = joins ? history.past : newestThatFit([...history.past, history.present]);
  return { past, present, future: [] };
}

/** Takes back the last edit, if there is one, and opens the level that it was made in. */
export function undone(history: EditHistory): EditHistory {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

/** Makes again the edit that was last taken back, if there is one. */
export function redone(history: EditHistory): EditHistory {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}

/** Tells whether an edit goes on with the one before, so that the two are undone together. */
export class Burst {
  #source: unknown;
  #until = 0;

  /** Notes an edit from a `source`. The next from there joins it if it comes within `gap` milliseconds. */
  joins(source?: unknown, gap = Infinity): boolean {
    const now = performance.now();
    const joins = source !== undefined && source === this.#source && now < this.#until;
    [this.#source, this.#until] = [source, now + gap];
    return joins;
  }

  /** Makes the next edit a step of its own. */
  end(): void {
    this.#source = undefined;
  }
}
