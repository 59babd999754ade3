// Telling a title or a size line from the first row of a grid.
import { hasContent, type Line } from './lines.ts';
import { meaningOf, type Symbols } from './symbols.ts';

const TILE_ID = /^\s*(?:-\d|\d\d)\d*\s*$/;
/** The `#` of a comment or a Markdown heading, which a word follows. */
const COMMENT_MARK = /^"?#+ +(?=\p{L}\p{Ll}{3})/u;
const SIZE_LINE = /^[\s,;"]*(\d{1,4})(?:[\s,;"x×*]+(\d{1,4}))?[\s,;"]*$/i;

/** How many different letters of a word are no symbols; none if the word is a symbol itself. */
function unknownLetters(word: string, symbols: Symbols): number {
  if (meaningOf(symbols, word)) return 0;
  return new Set(Array.from(word).filter((letter) => !symbols.has(letter))).size;
}

/** Whether some way of splitting gives as many cells as the next line has, most of them known or found there too. */
function isLikeRow(text: string, next: Line, symbols: Symbols): boolean {
  return [/[,;\t]/, / +/, ''].some((separator) => {
    const [cells, below] = [text, next.text].map((each) => each.trimEnd().split(separator));
    if (cells.length !== below.length) return false;
    const filled = cells.map((cell) => cell.replaceAll('"', '')).filter((cell) => cell.trim());
    const hasIds = below.some((cell) => TILE_ID.test(cell) && !meaningOf(symbols, cell));
    const known = filled.filter(
      (cell) => meaningOf(symbols, cell) || (hasIds && TILE_ID.test(cell)),
    );
    const inNext = new Set(below);
    return known.length * 3 >= filled.length * 2 || filled.every((cell) => inNext.has(cell));
  });
}

/** Whether a line is words with no wall in them, and not a row like the next with a slip in it. */
export function isTitle(text: string, next: Line | undefined, symbols: Symbols): boolean {
  if (/[#█]/.test(text.replace(COMMENT_MARK, ''))) return false;
  const words = (text.match(/[\p{L}\p{M}]{2,}/gu) ?? []).filter(
    (word) => unknownLetters(word, symbols) > 0,
  );
  if (words.length === 0) return false;
  if (!next || !hasContent(next)) return true;
  if (isLikeRow(text, next, symbols)) return false;
  const pronounceable = words.filter((word) => !/(.)\1\1|^(.)\2$|ww/i.test(word));
  const most = Math.max(0, ...pronounceable.map((word) => unknownLetters(word, symbols)));
  const likeNext = text.trimEnd().length === next.text.trimEnd().length;
  const hasFloor = /\.\.|--|__/.test(text);
  return most === 1 ? !likeNext && !hasFloor : most > 1 && !(likeNext && hasFloor);
}

/** The one or two numbers of a line that gives the size of the rows under it, and is not itself a row of digits. */
export function sizeIn(
  text: string,
  rows: readonly Line[],
  symbols: Symbols,
): number[] | undefined {
  const numbers = SIZE_LINE.exec(text)?.slice(1).filter(Boolean);
  if (!numbers || rows.length === 0) return undefined;
  const sides = numbers.map(Number);
  const couldBeRow = Array.from(numbers.join('')).every((digit) => symbols.has(digit));
  const likeNext = text.trim().length === rows[0].text.trim().length && /\d/.test(rows[0].text);
  if (couldBeRow && (likeNext || numbers.some((side) => side.length < 2 || side[0] === '0')))
    return undefined;
  return sides.length === 2 || sides[0] === rows.length ? sides : undefined;
}
