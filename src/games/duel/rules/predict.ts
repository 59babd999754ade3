// Guessing someone's next hand from their earlier ones: for the hard boss, and for the bot.
import { NONE, REAL_HANDS } from './picks.ts';

const LONGEST_PATTERN = 3;

/** How many of the hands just before an index are the same as the latest ones. */
function matchLength(history: readonly number[], index: number): number {
  let length = 0;
  while (length < LONGEST_PATTERN && history[index - 1 - length] === history.at(-1 - length)) {
    length++;
  }
  return length;
}

/**
 * The likeliest hand to follow `history` (oldest first), or NONE if that is empty. Each earlier hand
 * votes for itself, and counts for more the better the hands before it match the latest ones.
 */
export function predict(history: readonly number[]): number {
  const votes = [0, 0, 0, 0];
  history.forEach((hand, index) => (votes[hand] += 1 << (2 * matchLength(history, index))));
  const latest = history.at(-1) ?? NONE;
  return REAL_HANDS.reduce((best, hand) => (votes[hand] > votes[best] ? hand : best), latest);
}
