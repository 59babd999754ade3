// The legend that a grid carries with it, in lines such as `C = crate`, or in two cells of a sheet.
import { InputError, type Problem } from '../../kernel/problems.ts';
import { unknownMeaning, type Legend } from '../legend.ts';
import { isNear, matchName } from '../nearest.ts';
import { MOST_PROBLEMS, quoted, refuse, type TextPosition } from '../errors.ts';
import { hasContent, type Line } from './lines.ts';
import { meaningOf, type Symbols } from './symbols.ts';

const LONGEST_LINE = 1000;
const CAPTION = /^[\s"]*(?:legend|key)\b:?/i;
const COLUMN_HEADS =
  /^[\s,;"]*(?:symbol|letter|char(?:acter)?|tile|key)s?[\s,;"]+(?:meaning|piece|name|type)s?[\s,;"]*$/i;
const TWO_CELLS = /^[\s,;"]*([^\s,;"]+)[ "]*[,;\t][ "]*([^\s,;"]+)[\s,;"]*$/du;
const ENTRY = / *(?:'(\S)'|(\S+?)) *= *(\p{L}[^=]*?)(?= +\S+? *=|$)/guy;

/** One `symbol = word`, with the place of the word. */
export interface LegendEntry extends TextPosition {
  symbol: string;
  word: string;
  /** Nothing if the word is no known name. */
  meaning?: string;
}

/** Whether a line is only "Legend", "Key" or the heads of two columns, as may stand over the entries. */
export function isCaption({ text }: Line): boolean {
  if (COLUMN_HEADS.test(text.slice(0, LONGEST_LINE))) return true;
  return CAPTION.test(text) && !/[^\s,;"]/.test(text.replace(CAPTION, ''));
}

/** The entries that make up the whole of a line, wherever a spreadsheet has put separators and quotes. */
function splitEntries({ text, number }: Line, meanings: readonly string[]): LegendEntry[] {
  const bare = text.replace(CAPTION, (found) => ' '.repeat(found.length));
  const spaced = bare.replaceAll(/[,;\t"]/g, ' ').trimEnd();
  const found = spaced.length > LONGEST_LINE ? [] : [...spaced.matchAll(ENTRY)];
  if (found.map(([whole]) => whole).join('') !== spaced) return [];
  return found.map(({ 0: whole, 1: inQuotes, 2: symbol, 3: word, index }) => ({
    symbol: inQuotes ?? symbol,
    word,
    meaning: matchName(word, meanings),
    line: number,
    column: index + whole.length - word.length + 1,
  }));
}

/** The entry in a sheet's row of a symbol and a name, in either order. The name may be misspelt. */
function entryInCells(line: Line, meanings: readonly string[], known: Symbols): LegendEntry[] {
  const found = TWO_CELLS.exec(line.text.slice(0, LONGEST_LINE));
  if (!found || hasContent({ ...line, text: line.text.slice(LONGEST_LINE) })) return [];
  const wordAt = found[2].length < 3 ? 1 : 2;
  const word = found[wordAt];
  const symbol = found[3 - wordAt];
  if (meaningOf(known, word) || matchName(symbol, meanings)) return []; // a row of a grid of words
  const meaning = matchName(word, meanings);
  if (!meaning && !(symbol.length === 1 && word.length > 2 && isNear(word, meanings))) return [];
  return [{ symbol, word, meaning, line: line.number, column: found.indices![wordAt]![0] + 1 }];
}

/** Gives none for any other line with an `=`: a title such as `Author = Ann`, or a row of known symbols. */
export function entriesIn(line: Line, meanings: readonly string[], known: Symbols): LegendEntry[] {
  const inCells = entryInCells(line, meanings, known);
  if (inCells.length > 0 || !line.text.includes('=')) return inCells;
  const entries = splitEntries(line, meanings);
  const likely = entries.some(({ symbol, word, meaning }) => {
    const isWord = Array.from(word).some((letter) => !known.has(letter));
    return meaning !== undefined || (Array.from(symbol).length === 1 && word.length > 1 && isWord);
  });
  return likely ? entries : [];
}

/** Leaves out the entries with unknown names. Refuses a symbol that is given two meanings. */
export function legendOf(entries: readonly LegendEntry[]): Legend {
  const legend = new Map<string, string>();
  for (const { symbol, meaning, line, column } of entries) {
    if (!meaning) continue;
    const earlier = legend.get(symbol) ?? meaning;
    if (earlier !== meaning) {
      refuse(`${quoted(symbol)} is already a ${earlier}; keep one meaning`, { line, column });
    }
    legend.set(symbol, meaning);
  }
  return Object.fromEntries(legend);
}

/** Whether a symbol occurs in any of the lines, in either case. */
function isUsed(symbol: string, lines: readonly Line[]): boolean {
  const cases = [symbol.toLowerCase(), symbol.toUpperCase()];
  return lines.some(({ text }) => cases.some((each) => text.includes(each)));
}

/** Throws an InputError for an unknown name that the grid depends on. Any other gets a warning. */
export function checkEntries(
  entries: readonly LegendEntry[],
  { lines, symbols }: { lines: readonly Line[]; symbols: Symbols },
  meanings: readonly string[],
): Problem[] {
  const unknown = entries.filter(({ meaning }) => !meaning).slice(0, MOST_PROBLEMS);
  const problems = unknown.map(({ word, line, column }) => {
    return { line, column, message: unknownMeaning(word, meanings) };
  });
  const needed = unknown.some(({ symbol }) => !meaningOf(symbols, symbol) && isUsed(symbol, lines));
  if (needed) throw new InputError(problems);
  return problems;
}
