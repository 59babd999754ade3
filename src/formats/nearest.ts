// Suggesting what a misspelt word was meant to be.
import { distance } from 'fastest-levenshtein';

/** `word` without what varies with the keyboard: spaces round it, case, full-width letters. */
function plain(word: string): string {
  return word.trim().normalize('NFKC').toLowerCase();
}

/** The one of `names` that is `word` in any letter case or width. */
export function spelling(word: string, names: readonly string[]): string | undefined {
  const lower = plain(word);
  return names.find((name) => plain(name) === lower);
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
