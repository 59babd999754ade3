// Matching the words that people type to known names, and suggesting one for a misspelt word.
import { distance } from 'fastest-levenshtein';

/** Drops what varies with the keyboard: spaces round the word, letter case, full-width letters. */
export function foldCase(word: string): string {
  return word.trim().normalize('NFKC').toLowerCase();
}

/** The name as it is properly spelt, if the word is that name in any letter case or width. */
export function matchName(word: string, names: readonly string[]): string | undefined {
  const folded = foldCase(word);
  return names.find((name) => foldCase(name) === folded);
}

/** The name that is the fewest edits from the word. There must be at least one name. */
export function nearest(word: string, names: readonly string[]): string {
  const lower = word.slice(0, 100).toLowerCase();
  const costs = names.map((name) => {
    const edits = distance(lower, name.toLowerCase());
    // Of equally near names, one with the same letters in another order is the likelier.
    const missing = Array.from(lower).filter((letter) => !name.toLowerCase().includes(letter));
    return edits + missing.length / (lower.length + 1);
  });
  return names[costs.indexOf(Math.min(...costs))];
}

/** Whether a word looks like one of the names, misspelt. */
export function isNear(word: string, names: readonly string[]): boolean {
  const slips = word.length > 4 ? 2 : 1;
  return names.some((name) => distance(foldCase(word), foldCase(name)) <= slips);
}

/** A message for a word that is none of the names of a kind: it suggests the nearest, and lists them all. */
export function didYouMean(word: string, kind: string, names: readonly string[]): string {
  const shown = JSON.stringify(word.slice(0, 40));
  return `there is no ${kind} ${shown}; did you mean "${nearest(word, names)}"? The ${kind}s are ${names.join(', ')}`;
}
