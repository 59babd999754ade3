// Suggesting what a misspelt word was meant to be.
import { distance } from 'fastest-levenshtein';

/** The one of `names` that is `word` in any letter case. */
export function spelling(word: string, names: readonly string[]): string | undefined {
  const lower = word.trim().toLowerCase();
  return names.find((name) => name.toLowerCase() === lower);
}

/** The one of `names`, which are not empty, that is the fewest edits from `word`. */
export function nearest(word: string, names: readonly string[]): string {
  const lower = word.slice(0, 100).toLowerCase();
  const costs = names.map((name) => {
    const edits = distance(lower, name.toLowerCase());
    // Of equally near names, one with the same letters in another order is the likelier.
    const strangers = Array.from(lower).filter((letter) => !name.toLowerCase().includes(letter));
    return edits + strangers.length / (lower.length + 1);
  });
  return names[costs.indexOf(Math.min(...costs))];
}
