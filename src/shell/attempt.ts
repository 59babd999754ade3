// Doing what the player asked for, and telling them if it cannot be done.
import { messageOf } from '../kernel/problems.ts';
import { notify } from '../platform/notices.ts';

const MOST_LINES = 6;

/** Shows `error` to the player, cut to a few lines. Returns the notice's text. */
export function showError(error: unknown): string {
  const lines = messageOf(error).split('\n');
  const more = lines.length > MOST_LINES ? [`…and ${lines.length - MOST_LINES} more`] : [];
  const text = [...lines.slice(0, MOST_LINES), ...more].join('\n');
  notify(text, 'error');
  return text;
}

/** Lets `work` go on by itself. If it fails, the player is told why. */
export function attempt(work: Promise<unknown>): void {
  work.catch(showError);
}
