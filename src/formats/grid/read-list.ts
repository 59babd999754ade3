// Reading a list of lists, as JSON or as pasted from a program, as a board.
import { formatNumber, LIMITS } from '../../kernel/limits.ts';
import type { Problem } from '../../kernel/problems.ts';
import { refuseSize, type Board } from '../board.ts';
import { positionAt, refuse } from '../errors.ts';
import type { BoardOptions } from '../reading.ts';
import { rowLists, withoutComments, type ListRow, type RowList } from './find-lists.ts';
import { wholeOf } from './margins.ts';
import { boardOf, readSquares } from './squares.ts';
import { symbolsWith } from './symbols.ts';
import type { Table } from './table.ts';

/** A brace that opens keys, and not a row: the file is a level or a map. */
const JSON_OBJECT = /^\s*\{\s*(?![\s[{\d-]|'.'|".",)/;
/** Two lines with no list, the first of numbers. Its third line is a list of points. */
const SNAKE_BACKUP = /^\s*"?\d[^\n[{]*\n\s*[^\s[{][^\n[{]*\n/;
const CELL = /'[^']*'|"[^"]*"|[^\s,]+|(?<=,)(?=\s*,)/g;
const MOST_LISTS = 100_000;
const TRUTH_VALUES = { true: 'wall', false: 'floor' };
const NOT_PLAIN =
  'the list is read as data and never run; write every row out in full, and close it';

/** Rows in braces that went through a spreadsheet come back with its quotes or semicolons. Offsets stay true. */
function withoutSheetMarks(text: string): string {
  if (!/^\s*(?:"[[{]+-?\d+"|[[{]+-?\d+;)/.test(text)) return text;
  return text.replace(/[^]{1,65536}/g, (slice) => slice.split('"').join(' ').split(';').join(','));
}

/** At most one more than a board can be wide, so that an endless row costs nothing. */
function cellsIn({ text }: ListRow): RegExpExecArray[] {
  const cells = [];
  for (const cell of text.matchAll(CELL)) if (cells.push(cell) > LIMITS.boardSide) break;
  return cells;
}

/** What comes before the first row, without spaces and that row's constructor. Only its end is given. */
function textBefore(code: string, { start }: RowList): string {
  const before = code.slice(0, start).trimEnd().slice(-200);
  return before.replace(/(?<=[[{(,]\s*)(?:new +\w* *\[\]|[\w.]+!?)$/, '').trimEnd();
}

/** Whether a list is a map, and not a list of points or a title's words in brackets. */
function isMap(code: string, list: RowList): boolean {
  const { rows, start } = list;
  const binary = !/[^01\s,]/.test(rows[0].text) && !/[^01\s,]/.test(rows.at(-1)!.text);
  const large = rows.length > 1 && cellsIn(rows[0]).length > 2;
  if (!binary && !large) return false;
  const before = textBefore(code, list);
  if (/[[{(]$/.test(before)) return true;
  if (rows.length === 1) return false;
  return /^$|[,=]$/.test(before) || /\n[ \t]*$/.test(code.slice(Math.max(0, start - 200), start));
}

/** Refuses a list that has more than its plain rows, as `[[1] * 9, [1, 0, 1]]` has: they would be lost. */
function checkPlain(text: string, code: string, list: RowList): void {
  const before = textBefore(code, list);
  const inList = /[[{(]/.test(code.slice(0, list.start));
  if (inList && /(?:,|\+\s*\[)$/.test(before)) refuse(NOT_PLAIN, positionAt(text, list.start));
  const after = code.slice(list.end);
  const enclosed = /[[{(]$/.test(before);
  const ends = enclosed ? /^[\s,]*[\]})](?!\s*[*+])/ : /^[\s,;\]})]*$/;
  if (!ends.test(after)) refuse(NOT_PLAIN, positionAt(text, list.end + after.search(/[^\s,]|$/)));
}

/** Cells lose their quotes. Refuses a row that is too wide. */
function tableOf(text: string, { rows }: RowList): Table {
  return {
    height: rows.length,
    cells(y) {
      const cells = cellsIn(rows[y]);
      if (cells.length > LIMITS.boardSide) refuseSize('too wide', positionAt(text, rows[y].start));
      return cells.map(([cell]) => (/^(['"]).*\1$/.test(cell) ? cell.slice(1, -1) : cell));
    },
    positionOf: (x, y) => positionAt(text, rows[y].start + (cellsIn(rows[y]).at(x)?.index ?? 0)),
  };
}

/** In a list, unlike a drawing, a short row is likely to be a slip. */
function shortRowWarnings(table: Table, rows: readonly string[], width: number): Problem[] {
  const y = rows.findIndex(({ length }) => length < width);
  if (y < 0) return [];
  const message = `this row has ${rows[y].length} squares where the longest has ${width}; short rows end in floor`;
  return [{ ...table.positionOf(0, y), message }];
}

/** The longest of the maps in the source, the first of equals, and how many there are. */
function largestMap(code: string): { list?: RowList; count: number } {
  let list: RowList | undefined;
  let count = 0;
  let seen = 0;
  for (const found of rowLists(code)) {
    if (++seen > MOST_LISTS)
      refuse(`the file is over the limit of ${formatNumber(MOST_LISTS)} lists`);
    if (!isMap(code, found)) continue;
    count++;
    if (!list || found.end - found.start > list.end - list.start) list = found;
  }
  return { list, count };
}

/** Gives nothing if the text holds no list of lists. Throws an InputError if it holds a bad one. */
export function readList(text: string, options: BoardOptions): Board | undefined {
  const code = withoutComments(withoutSheetMarks(text));
  if (!code || JSON_OBJECT.test(code) || SNAKE_BACKUP.test(code)) return undefined;
  const { list, count } = largestMap(code);
  if (!list) return undefined;
  checkPlain(text, code, list);
  const table = tableOf(text, list);
  const squares = readSquares(table, symbolsWith(TRUTH_VALUES, options.legend), options);
  const crop = wholeOf(squares.rows);
  const warnings = shortRowWarnings(table, squares.rows, crop.width);
  const message = `the file holds ${count} lists of lists, and only this one, the longest, was read`;
  if (count > 1) warnings.push({ ...table.positionOf(0, 0), message });
  return boardOf(squares, crop, warnings);
}
