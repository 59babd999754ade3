// What a symbol, tile or object can stand for, and the map letter that it then gets.
import type { Problem } from '../kernel/problems.ts';
import { foldCase, nearest } from './nearest.ts';
import { quoted } from './errors.ts';

/** The map letter for each meaning that is not a piece. */
export const LETTERS = { wall: '#', floor: '.', player: 'P', robot: 'R' } as const;

/** An author's own names for things, each with its meaning: a key of `LETTERS`, or a standard piece. */
export type Legend = Readonly<Record<string, string>>;

const SPARE_LETTERS = 'ABCDEFGHIJKLMNOQSTUVWXYZ0123456789$%&*+=?@';
const PIECE_LETTER = /^(?![#.PR])[\p{L}\p{N}\p{P}\p{S}]$/u;

/** Every word that a legend may give as a meaning, in a game with these standard pieces. */
export function meaningsWith(pieceNames: readonly string[] = []): string[] {
  return [...new Set([...Object.keys(LETTERS), ...pieceNames])];
}

/** A legend to look names up in after `foldCase`. */
export function foldedLegend(legend: Legend = {}): Map<string, string> {
  return new Map(Object.entries(legend).map(([name, meaning]) => [foldCase(name), meaning]));
}

/** The message for a word that is none of the meanings. It suggests the nearest, and lists them all. */
export function unknownMeaning(word: string, meanings: readonly string[]): string {
  return `there is no piece ${quoted(word)}; did you mean "${nearest(word, meanings)}"? The names are ${meanings.join(', ')}`;
}

/** The warning for an entry of `--legend` that names nothing. `offered` says what the file has. */
export function unmatchedEntry(name: string, offered: string): Problem {
  const message = `${quoted(name)} in the legend matches nothing; the file's ${offered}`;
  return { path: ['legend', name], message };
}

/** One legend may serve several boards, so an entry is warned of only if it matches nothing in any. */
export function withoutMatchedEntries(warnings: readonly Problem[], boards: number): Problem[] {
  const misses = new Map<unknown, number>();
  for (const { path } of warnings)
    if (path?.[0] === 'legend') misses.set(path[1], (misses.get(path[1]) ?? 0) + 1);
  return warnings.filter(({ path }) => path?.[0] !== 'legend' || misses.get(path[1])! >= boards);
}

/**
 * The map letter for a meaning. A piece is added to `pieces`, under the author's own symbol if a
 * level can have that as a letter, else under a letter that it has already, else under a free one.
 */
export function letterFor(pieces: Record<string, string>, meaning: string, symbol = ''): string {
  if (Object.hasOwn(LETTERS, meaning)) return LETTERS[meaning as keyof typeof LETTERS];
  const given = Object.keys(pieces).filter((letter) => pieces[letter] === meaning);
  const candidates = [symbol, ...given, ...Array.from(meaning + SPARE_LETTERS)];
  const letter = candidates
    .map((each) => each.toUpperCase())
    .filter((each) => each.length === 1 && PIECE_LETTER.test(each))
    .find((each) => (pieces[each] ?? meaning) === meaning);
  // Only dozens of one-letter symbols can use up the spare letters; the game then names its limit.
  const chosen = letter ?? String.fromCharCode(0x2500 + Object.keys(pieces).length);
  pieces[chosen] = meaning;
  return chosen;
}
