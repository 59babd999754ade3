// Reading a text or CSV grid as a board.
import { LIMITS } from '../../kernel/limits.ts';
import { InputError, type Problem } from '../../kernel/problems.ts';
import { refuseSize, type Area, type Board } from '../board.ts';
import { refuse } from '../errors.ts';
import type { BoardOptions } from '../reading.ts';
import { findBody, type Body } from './body.ts';
import {
  byCharacter,
  bySeparator,
  bySpacing,
  rowsInOneColumn,
  separatorOf,
  type Splitter,
} from './cells.ts';
import { hasContent, isBlank, type Line } from './lines.ts';
import { contentOf, isRoom, wholeOf } from './margins.ts';
import { movingAiMap } from './moving-ai.ts';
import { boardOf, readSquares, type Squares } from './squares.ts';
import type { Table } from './table.ts';

/** A grid's lines, and how to read them. */
interface Layout {
  lines: Line[];
  splitter: Splitter;
  /** What floor is written as. If it is a symbol, blanks round the grid are only margin. */
  floor: 'symbol' | 'empty cell' | 'space';
}

/** Whether any symbol for floor is in use. */
function showsFloor({ lines, symbols }: Body): boolean {
  const floors = [...symbols.keys()].filter((symbol) => symbols.get(symbol) === 'floor');
  return lines.some(({ text }) => floors.some((symbol) => text.includes(symbol)));
}

/** Drops empty rows at the top and bottom: all where floor has a symbol, else only if they pass the limit. */
function rowLines(body: Body, visibleFloor: boolean): Line[] {
  const { lines, symbols } = body;
  const inner = lines.slice(lines.findIndex(hasContent), lines.findLastIndex(hasContent) + 1);
  const padded = lines.length > LIMITS.boardSide;
  const rows = rowsInOneColumn(lines, symbols) ?? (visibleFloor || padded ? inner : lines);
  if (rows.length > LIMITS.boardSide) refuseSize(`${rows.length} rows high`);
  return rows;
}

/** Works out from a sample how cells are split. Refuses a grid that is too high. */
async function layoutOf(body: Body): Promise<Layout> {
  const visibleFloor = showsFloor(body);
  const lines = rowLines(body, visibleFloor);
  const separator = separatorOf(lines);
  if (separator) {
    const splitter = await bySeparator(separator, lines);
    return { lines, splitter, floor: visibleFloor ? 'symbol' : 'empty cell' };
  }
  if (!visibleFloor || body.lineArt) return { lines, splitter: byCharacter, floor: 'space' };
  return { lines, splitter: bySpacing(lines), floor: 'symbol' };
}

/** A row for each line. */
function tableOf({ lines, splitter }: Layout): Table {
  return {
    height: lines.length,
    cells: (y) => splitter.cells(lines[y]),
    positionOf(x, y) {
      const line = lines[y];
      return { line: line.number, column: line.skipped + splitter.offsetOf(line, x) + 1 };
    },
  };
}

/** Whether a size line gives this size, either way round. */
function isStated({ stated }: Body, { width, height }: Area): boolean {
  return [`${width},${height}`, `${height},${width}`].includes(String(stated?.sides));
}

/** Which squares are the board. Where floor is an empty cell, only a walled room loses its margins. */
function cropOf(body: Body, layout: Layout, rows: readonly string[]): Area {
  const whole = wholeOf(rows);
  const content = contentOf(rows);
  if (layout.floor === 'symbol' || body.lineArt) return content;
  if (layout.floor === 'empty cell' && !isStated(body, whole) && isRoom(rows, content))
    return content;
  if (body.lines.length > LIMITS.boardSide) refuseSize(`${body.lines.length} rows high`);
  return whole;
}

/** Refuses a blank line among the rows unless floor is a space: it could be a row, or a slip. */
function checkNoGap({ lines, floor }: Layout, crop: Area, { questions }: Squares): void {
  const gap = floor !== 'space' && lines.slice(crop.y, crop.y + crop.height).find(isBlank);
  if (!gap) return;
  const message = 'a blank line splits the grid; remove it, or fill it in as a row of floor';
  throw new InputError([...questions, { line: gap.number, column: 1, message }]);
}

/** Whether empty rows or columns that might have been floor were cut from a sheet. */
function lostMargins(body: Body, layout: Layout, rows: readonly string[], crop: Area): boolean {
  const height = body.lines.length - Number(body.hasLegend);
  const smaller = crop.width < wholeOf(rows).width || crop.height < height;
  return layout.floor === 'empty cell' && smaller && !isStated(body, crop);
}

/** Says what size was read, wherever the author may have meant another. */
function sizeWarnings(body: Body, { lines, floor }: Layout, crop: Area, cut: boolean): Problem[] {
  const read = `the board was read as ${crop.width} × ${crop.height}`;
  const { sides = [], line } = body.stated ?? {};
  if (sides.length === 2 && !isStated(body, crop)) {
    return [{ line, message: `this line gives the size as ${sides.join(' × ')}, but ${read}` }];
  }
  const gap = floor === 'space' && lines.find(({ text }) => text === '');
  if (gap) return [{ line: gap.number, message: `this empty line is a row of floor, so ${read}` }];
  const padded = body.trimmed || lines.some(({ text }) => text.length > crop.width);
  if (!cut && (floor !== 'space' || body.lineArt || !padded)) return [];
  const blanks = cut ? 'empty rows and columns' : 'blank lines and spaces';
  const message = `${blanks} at the edges are left out, so ${read}; write floor as . to keep them`;
  return [{ line: lines[crop.y].number, message }];
}

/** A Moving AI map is a grid with its own symbols, whose header states its size. */
function bodyOf(text: string, options: BoardOptions): Body {
  const map = movingAiMap(text);
  if (!map) return findBody(text, options);
  if (!/\S/.test(map.text)) refuse('this Moving AI map has no rows under its header');
  const body = findBody(map.text, { ...options, legend: { ...map.legend, ...options.legend } });
  return { ...body, trimmed: false, stated: { sides: map.sides, line: 2 } };
}

/** The text must not be blank. Throws an InputError. */
export async function readGrid(text: string, options: BoardOptions): Promise<Board> {
  const body = bodyOf(text, options);
  const layout = await layoutOf(body);
  const squares = readSquares(tableOf(layout), body.symbols, options);
  const crop = cropOf(body, layout, squares.rows);
  checkNoGap(layout, crop, squares);
  const cut = lostMargins(body, layout, squares.rows, crop);
  const warnings = [...body.warnings, ...sizeWarnings(body, layout, crop, cut)];
  const board = boardOf(squares, crop, warnings);
  return { ...board, guessed: board.guessed || cut };
}
