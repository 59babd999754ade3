// Reading a text or CSV grid as a board.
import { LIMITS } from '../../kernel/limits.ts';
import { InputError, type Problem } from '../../kernel/problems.ts';
import { checkSize, refuseSize, type Board } from '../board.ts';
import { MOST_PROBLEMS, quoted, refuse, type Place } from '../places.ts';
import { LETTERS, type Legend } from '../reading.ts';
import {
  byCharacter,
  bySeparator,
  bySpacing,
  rowsInOneColumn,
  separatorOf,
  type Splitter,
} from './cells.ts';
import { findBody, hasContent, isBlank, type Body, type Line } from './lines.ts';
import { BLANK, letterOf, symbolsWith, type Symbols } from './symbols.ts';

/** A grid's lines, and how to read them. */
interface Layout {
  lines: Line[];
  splitter: Splitter;
  symbols: Symbols;
  /** Whether floor has a symbol of its own, so that blanks round the grid are only margin. */
  visibleFloor: boolean;
}

/** Whether any of `lines` has one of the `symbols` for floor. */
function showsFloor(lines: readonly Line[], symbols: Symbols): boolean {
  const floors = [...symbols.keys()].filter((symbol) => symbols.get(symbol) === LETTERS.floor);
  return lines.some(({ text }) => floors.some((symbol) => text.includes(symbol)));
}

/** How to read `body`, the lines of a grid of `symbols`. */
async function layoutOf(body: readonly Line[], symbols: Symbols): Promise<Layout> {
  const visibleFloor = showsFloor(body, symbols);
  const inner = body.slice(body.findIndex(hasContent), body.findLastIndex(hasContent) + 1);
  const lines = rowsInOneColumn(body, symbols) ?? (visibleFloor ? inner : [...body]);
  if (lines.length > LIMITS.boardSide) refuseSize(`${lines.length} rows high`);
  const separator = separatorOf(lines);
  if (separator)
    return { lines, symbols, visibleFloor, splitter: await bySeparator(separator, lines) };
  return { lines, symbols, visibleFloor, splitter: visibleFloor ? bySpacing(lines) : byCharacter };
}

/** The place of cell `index` of `line`, which `splitter` splits. */
function placeOf(splitter: Splitter, line: Line, index: number): Place {
  return { line: line.number, column: line.skipped + splitter.offsetOf(line, index) + 1 };
}

/** What to say of `cell`, which is no symbol. */
function strangerMessage(cell: string): string {
  const symbol = cell.trim() || cell;
  const known = 'use # for wall, . for floor, P or R';
  if (Array.from(symbol).length > 1) {
    return `${quoted(symbol)} is more than one symbol; give each cell one (${known}), or name it with --legend`;
  }
  if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(symbol)) {
    const code = symbol.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
    return `an invisible character (U+${code}) is here; remove it`;
  }
  return `${quoted(symbol)} is not a grid symbol; ${known}, or say what it is, as in --legend ${symbol}=robot (or wall, floor, player)`;
}

/** The letters of `line` in `layout`, blanks as spaces. Its unknown symbols go to `problems`. */
function lettersOf({ splitter, symbols }: Layout, line: Line, problems: Problem[]): string {
  const letters = splitter.cells(line).map((cell, index) => {
    const letter = letterOf(symbols, cell);
    if (letter) return letter;
    problems.push({ ...placeOf(splitter, line, index), message: strangerMessage(cell) });
    if (problems.length === MOST_PROBLEMS) throw new InputError(problems);
    return LETTERS.floor;
  });
  const row = letters.join('');
  const width = row.trim().length;
  if (width > LIMITS.boardSide) refuseSize(`${width} squares wide`, placeOf(splitter, line, 0));
  return row;
}

/** The letters of each line of `layout`. Throws an InputError for unknown symbols. */
function rowsOf(layout: Layout): string[] {
  const problems: Problem[] = [];
  const rows = layout.lines.map((line) => lettersOf(layout, line, problems));
  if (problems.length > 0) throw new InputError(problems);
  const gap = layout.lines.find(isBlank);
  if (gap && (layout.visibleFloor || layout.splitter !== byCharacter)) {
    const message = 'a blank line splits the grid; remove it, or fill it in as a row of floor';
    refuse(message, { line: gap.number, column: 1 });
  }
  return rows;
}

/** The warnings due when `body`, in `layout`, was read as a board of `width` and `height`. */
function sizeWarnings(body: Body, layout: Layout, width: number, height: number): Problem[] {
  const read = `the board was read as ${width} × ${height}`;
  const { sides = [], line } = body.stated ?? {};
  if (sides.length === 2 && ![`${width},${height}`, `${height},${width}`].includes(sides.join())) {
    return [{ line, message: `this line gives the size as ${sides.join(' × ')}, but ${read}` }];
  }
  if (layout.visibleFloor || layout.splitter !== byCharacter) return [];
  const gap = layout.lines.find(({ text }) => text === '');
  if (gap) return [{ line: gap.number, message: `this empty line is a row of floor, so ${read}` }];
  if (!body.trimmed && layout.lines.every(({ text }) => text.length <= width)) return [];
  const message = `blank lines and spaces at the edges are left out, so ${read}; write floor as . to keep them`;
  return [{ line: layout.lines[0].number, message }];
}

/** `rows` without the blanks that are only margin in `layout`, and the indent that they shared. */
function withoutMargins(rows: string[], layout: Layout): { rows: string[]; indent: number } {
  if (!layout.visibleFloor) return { rows, indent: 0 };
  const indent = Math.min(...rows.map((row) => row.search(/\S/)).filter((at) => at >= 0));
  return { rows: rows.map((row) => row.slice(indent).trimEnd()), indent };
}

/** The board in `text`, a grid that may use the symbols of `legend`. Throws an InputError. */
export async function readGrid(text: string, legend?: Legend): Promise<Board> {
  const symbols = symbolsWith(legend);
  const body = findBody(text, symbols);
  const layout = await layoutOf(body.lines, symbols);
  const { indent, rows } = withoutMargins(rowsOf(layout), layout);
  const width = Math.max(...rows.map(({ length }) => length));
  checkSize(width, rows.length);
  return {
    rows: rows.map((row) => row.padEnd(width).split(BLANK).join(LETTERS.floor)),
    warnings: sizeWarnings(body, layout, width, rows.length),
    whereIs: (x, y) => placeOf(layout.splitter, layout.lines[y], x + indent),
  };
}
