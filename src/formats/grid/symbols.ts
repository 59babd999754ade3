// The symbols of a text grid, and what each stands for.
import { LETTERS, type Legend } from '../reading.ts';

/** The plain grid's letter for each symbol. A blank, which is floor but may be margin, stays a space. */
export type Symbols = ReadonlyMap<string, string>;

export const BLANK = ' ';

const BUILT_IN = { wall: '#W1█', floor: '.0-_', player: 'P@', robot: 'R' } as const;

/** The built-in symbols and those of `legend`, in either case. A legend may tell two cases apart. */
export function symbolsWith(legend: Legend = {}): Symbols {
  const builtIn = Object.entries(BUILT_IN).flatMap(([meaning, symbols]) =>
    Array.from(symbols, (symbol) => [symbol, LETTERS[meaning as keyof typeof LETTERS]] as const),
  );
  const own = Object.entries(legend).map(
    ([symbol, meaning]) => [symbol, LETTERS[meaning]] as const,
  );
  const cased = [...builtIn, ...own].flatMap(([symbol, letter]) =>
    [symbol.toLowerCase(), symbol.toUpperCase()].map((each) => [each, letter] as const),
  );
  return new Map([['', BLANK], [' ', BLANK], ...cased, ...own]);
}

/** The letter for `cell`, which a spreadsheet may have padded, marked as text ('@) or formatted (1.00, 1E+00). */
export function letterOf(symbols: Symbols, cell: string): string | undefined {
  const exact = symbols.get(cell);
  if (exact) return exact;
  const bare = cell
    .trim()
    .normalize('NFKC')
    .replace(/^'(?=.)|(?<=^\d{1,9})([.,]0+)?(e\+?0+)?$/i, '');
  return symbols.get(bare) ?? symbols.get(bare.toLowerCase());
}
