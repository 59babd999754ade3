// The symbols of a text grid, and what each stands for.
import type { Legend } from '../legend.ts';

/** The meaning of each symbol, as a legend gives it, or `BLANK`. */
export type Symbols = ReadonlyMap<string, string>;

/** A space or an empty cell. It is floor, but round the grid it may be only margin. */
export const BLANK = ' ';

const BUILT_IN = { wall: '#W1█', floor: '.0-_', player: 'P@', robot: 'R' };

/** A legend that gives one meaning to each of the characters. */
export function legendFor(meaning: string, characters: string): Legend {
  return Object.fromEntries(Array.from(characters, (symbol) => [symbol, meaning]));
}

/** The built-in symbols under the legends, of which the last wins. One that has both cases of a letter tells them apart. */
export function symbolsWith(...legends: (Legend | undefined)[]): Symbols {
  const builtIn = Object.entries(BUILT_IN).map((entry) => legendFor(...entry));
  const symbols = new Map([
    ['', BLANK],
    [' ', BLANK],
  ]);
  for (const entries of [...builtIn, ...legends].map((legend) => Object.entries(legend ?? {}))) {
    for (const [symbol, meaning] of entries) {
      symbols.set(symbol.toLowerCase(), meaning).set(symbol.toUpperCase(), meaning);
    }
    for (const [symbol, meaning] of entries) symbols.set(symbol, meaning);
  }
  return symbols;
}

/** Undoes what a spreadsheet does to a cell: padding, a mark for text ('@), a number's format (1.00, 1E+00). */
export function bareSymbol(cell: string): string {
  return cell
    .trim()
    .normalize('NFKC')
    .replace(/^\u2212/, '-')
    .replace(/^'(?=.)|(?<=^-?\d{1,9})([.,]0*)?(e\+?0+)?$/i, '');
}

/** Looks a cell up as it is, and then as a spreadsheet or another letter case may have changed it. */
export function meaningOf(symbols: Symbols, cell: string): string | undefined {
  const exact = symbols.get(cell) ?? symbols.get(cell.trim());
  if (exact) return exact;
  const bare = bareSymbol(cell);
  return symbols.get(bare) ?? symbols.get(bare.toLowerCase());
}
