// Telling the player what went wrong.
import { messageOf } from '../kernel/problems.ts';
import { notify } from '../platform/notices.ts';

const MOST_LINES = 6;

/** Cuts a long message to a few lines. Returns the notice's text, by which it can be dismissed. */
export function showError(error: unknown): string {
  const lines = messageOf(error).split('\n');
  const more = lines.length > MOST_LINES ? [`…and ${lines.length - MOST_LINES} more`] : [];
  const text = [...lines.slice(0, MOST_LINES), ...more].join('\n');
  notify(text, 'error');
  return text;
}

/** For work that nobody waits for: if it fails, the player is told why. */
export function reportErrors(work: Promise<unknown>): void {
  work.catch(showError);
}
