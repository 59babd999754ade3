// Finding the lines of a grid in a text: without the blank lines round it, a title or a size line.
import { grouped, LIMITS } from '../../kernel/limits.ts';
import { refuseSize } from '../board.ts';
import { placeAt, refuse } from '../places.ts';
import { letterOf, type Symbols } from './symbols.ts';

export interface Line {
  text: string;
  /** Its number in the file, from 1. */
  number: number;
  /** How many characters of the file's line come before `text`. */
  skipped: number;
}

/** The lines of a grid, and what stood round them. */
export interface Body {
  lines: Line[];
  /** What a size line said, and where. */
  stated?: { sides: number[]; line: number };
  /** Whether blank lines that touched the grid were left out. */
  trimmed: boolean;
}

/** A spreadsheet may pad a grid with separators up to its own last row and column. */
const MOST_LINES = 2 ** 20 + 1;
const LONGEST_LINE = 2 ** 17;
const MOST_HEADINGS = 100;

const NO_GRID =
  'there is no grid here; draw one with # for wall, . for floor, P and R, or name your own symbols with --legend';

const CONTENT = /[^\s,;"]/;
const SIZE_LINE = /^[\s,;"]*(\d{1,4})(?:[\s,;"x×*]+(\d{1,4}))?[\s,;"]*$/i;

/** Whether `line` holds more than spaces, separators and empty quotes. */
export function hasContent({ text }: Line): boolean {
  return CONTENT.test(text);
}

/** Whether `line` is empty but for spaces. */
export function isBlank({ text }: Line): boolean {
  return !/[^ ]/.test(text);
}

/** `text` as line `number`. Refuses one that is far too long. */
function lineOf(text: string, number: number): Line {
  if (text.trimEnd().length > LONGEST_LINE) refuseSize('too wide', { line: number, column: 1 });
  return { text: text.slice(0, LONGEST_LINE).replaceAll('\u00a0', ' '), number, skipped: 0 };
}

/** The lines of `text` from the first that is not blank to the last. Refuses far too many, or too long. */
function linesOf(text: string): Line[] {
  const start = text.lastIndexOf('\n', text.search(/[^ \n]/)) + 1;
  let end = text.length;
  while (text[end - 1] === ' ' || text[end - 1] === '\n') end--;
  const lineEnd = text.indexOf('\n', end);
  const texts = text.slice(start, lineEnd < 0 ? undefined : lineEnd).split('\n', MOST_LINES + 1);
  if (texts.length > MOST_LINES) refuseSize(`more than ${grouped(MOST_LINES)} rows high`);
  const first = placeAt(text, start).line;
  return texts.map((line, index) => lineOf(line, first + index));
}

/** How many different letters of `word` are not among `symbols`; none if it is a symbol itself. */
function strangersIn(word: string, symbols: Symbols): number {
  if (letterOf(symbols, word)) return 0;
  return new Set(Array.from(word).filter((letter) => !symbols.has(letter))).size;
}

/** Whether `text`, split in some way, has as many cells as `next` and they are mostly `symbols`. */
function isLikeRow(text: string, next: Line, symbols: Symbols): boolean {
  return [/[,;\t]/, / +/, ''].some((separator) => {
    const [cells, below] = [text, next.text].map((each) => each.trimEnd().split(separator));
    const filled = cells.map((cell) => cell.replaceAll('"', '')).filter((cell) => cell.trim());
    const known = filled.filter((cell) => letterOf(symbols, cell));
    return cells.length === below.length && known.length * 3 >= filled.length * 2;
  });
}

/** Whether `text` is words with no wall in them, and not a row of `symbols` like `next` with a slip in it. */
function isTitle(text: string, next: Line | undefined, symbols: Symbols): boolean {
  if (/[#█]/.test(text)) return false;
  const words = (text.match(/[\p{L}\p{M}]{2,}/gu) ?? []).filter(
    (word) => strangersIn(word, symbols) > 0,
  );
  if (words.length === 0) return false;
  if (!next || !hasContent(next)) return true;
  if (isLikeRow(text, next, symbols)) return false;
  const spoken = words.filter((word) => !/(.)\1\1|^(.)\2$|ww/i.test(word));
  const most = Math.max(0, ...spoken.map((word) => strangersIn(word, symbols)));
  const likeNext = text.trimEnd().length === next.text.trimEnd().length;
  const hasFloor = /\.\.|--|__/.test(text);
  return most === 1 ? !likeNext && !hasFloor : most > 1 && !(likeNext && hasFloor);
}

/** The numbers of `text` if it gives the size of the `rows` under it, and is not itself a row of digits. */
function sizeIn(text: string, rows: readonly Line[], symbols: Symbols): number[] | undefined {
  const numbers = SIZE_LINE.exec(text)?.slice(1).filter(Boolean);
  if (!numbers || rows.length === 0) return undefined;
  const sides = numbers.map(Number);
  const couldBeRow = Array.from(numbers.join('')).every((digit) => symbols.has(digit));
  const likeNext = text.trim().length === rows[0].text.trim().length && /\d/.test(rows[0].text);
  if (couldBeRow && (likeNext || numbers.some((side) => side.length < 2 || side[0] === '0')))
    return undefined;
  return sides.length === 2 || sides[0] === rows.length ? sides : undefined;
}

/** The last of the titles and size lines that `filled` opens with, and the size that one gives. */
function headingOf(lines: Line[], filled: Line[], symbols: Symbols): [Line?, Body['stated']?] {
  let last: Line | undefined;
  let stated: Body['stated'];
  for (const [index, line] of filled.slice(0, MOST_HEADINGS).entries()) {
    const sides = stated ? undefined : sizeIn(line.text, filled.slice(index + 1), symbols);
    if (!sides && !isTitle(line.text, lines[line.number - lines[0].number + 1], symbols)) break;
    if (sides) stated = { sides, line: line.number };
    last = line;
  }
  return [last, stated];
}

/** The lines of the grid of `symbols` in `text`, which is not blank. Throws an InputError. */
export function findBody(text: string, symbols: Symbols): Body {
  const all = linesOf(text);
  const filled = all.filter(hasContent);
  if (filled.length > LIMITS.boardSide + MOST_HEADINGS) refuseSize(`${filled.length} rows high`);
  const [heading, stated] = headingOf(all, filled, symbols);
  if (heading === filled.at(-1)) refuse(NO_GRID);
  const first = all.findIndex((line) => line.number > (heading?.number ?? 0) && !isBlank(line));
  const lines = all.slice(first);
  const above = heading
    ? all[first - 1].text !== '' && isBlank(all[first - 1])
    : lines[0].number > 1;
  const below = /\n *\n$|\n +$/.test(text.slice(-LIMITS.boardSide - 2));
  return { lines, stated, trimmed: above || below };
}
