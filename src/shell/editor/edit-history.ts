// Undo and redo for a draft: every edit, by any tool, is a new text.

export interface EditHistory {
  readonly past: readonly string[];
  readonly text: string;
  /** What was undone, the next to redo first. */
  readonly future: readonly string[];
}

/** The letters that the past may hold in all. Beyond that its oldest texts go, but never the newest. */
export const MOST_REMEMBERED = 64 * 2 ** 20;

/** A history that starts at `text`. */
export function historyFrom(text: string): EditHistory {
  return { past: [], text, future: [] };
}

/** The newest of `texts` that fit in `room` letters, and one at least. */
function newestThatFit(texts: readonly string[], room: number): readonly string[] {
  let first = texts.length - 1;
  let used = texts[first].length;
  while (first > 0 && (used += texts[first - 1].length) <= room) first--;
  return texts.slice(first);
}

/** `history` after an edit to `text`. One that `joins` the edit before is undone together with it. */
export function edited(history: EditHistory, text: string, joins = false): EditHistory {
  if (text === history.text) return history;
  const past = joins
    ? history.past
    : newestThatFit([...history.past, history.text], MOST_REMEMBERED);
  return { past, text, future: [] };
}

/** `history` with its last edit taken back, if it has one. */
export function undone(history: EditHistory): EditHistory {
  const { past, text, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), text: past[past.length - 1], future: [text, ...future] };
}

/** `history` with the edit that was last taken back made again, if it has one. */
export function redone(history: EditHistory): EditHistory {
  const { past, text, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, text], text: future[0], future: future.slice(1) };
}
