// Finding lists of lists in JSON or in a program's source. The source is only searched, never run.
import { LIMITS } from '../../kernel/limits.ts';
import { refuseSize } from '../board.ts';
import { positionAt } from '../errors.ts';

/** The text between the brackets of one row, and its offset in the source. */
export interface ListRow {
  text: string;
  start: number;
}

/** Rows that follow one another, with only commas between them. */
export interface RowList {
  rows: ListRow[];
  /** The offsets of the first row's opening bracket, and of what follows the last row's closing one. */
  start: number;
  end: number;
}

const MOST_COMMENTS = 100_000;
const COMMENT = /\/\/.*|(?<!['"])#.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)/g;
const INNERMOST_BRACKETS = /[[{(]([^[\]{}()]*)[\]})]/g;
const TWO_CELLS = /^\s*(?:-?[\w.]+|'[^']*'|"[^"]*")[\s,]+[^\s,:]/;
/** A row may have a constructor in front of it, as in `new int[]{…}` or `vec![…]`. */
const BETWEEN_ROWS = /^[\s,]*(?:new +\w* *\[\] *|[\w.]+!?)?$/;

/** Comments become spaces, so that offsets stay true. Gives nothing if there are absurdly many. */
export function withoutComments(text: string): string | undefined {
  const pieces = [];
  let end = 0;
  for (const { 0: comment, index } of text.matchAll(COMMENT)) {
    if (pieces.push(text.slice(end, index), ' '.repeat(comment.length)) > 2 * MOST_COMMENTS) {
      return undefined;
    }
    end = index + comment.length;
  }
  return pieces.join('') + text.slice(end);
}

/** Every run of rows in a source that has no comments. Refuses one with too many rows. */
export function* rowLists(code: string): Generator<RowList> {
  let list: RowList | undefined;
  for (const { 0: whole, 1: text, index } of code.matchAll(INNERMOST_BRACKETS)) {
    if (!TWO_CELLS.test(text)) continue;
    if (!list || !BETWEEN_ROWS.test(code.slice(list.end, index))) {
      if (list) yield list;
      list = { rows: [], start: index, end: index };
    }
    list.end = index + whole.length;
    if (list.rows.push({ text, start: index + 1 }) > LIMITS.boardSide) {
      refuseSize(`more than ${LIMITS.boardSide} rows high`, positionAt(code, index));
    }
  }
  if (list) yield list;
}
