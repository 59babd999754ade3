// Edits to a map, which is rows of letters. Each returns new rows.
import { add, createBitGrid, has } from '../../grid/bit-grid.ts';
import { reachable } from '../../grid/flood.ts';
import { onBoard, squareAt, type Point, type Size } from '../../grid/square.ts';

export type Rows = readonly string[];

/** Which ways a stroke is reflected about the middle of the board. */
export type Symmetry = Record<'leftRight' | 'topBottom', boolean>;

/** The longest row gives the width. */
export function sizeOf(rows: Rows): Size {
  const width = rows.reduce((widest, { length }) => Math.max(widest, length), 0);
  return { width, height: rows.length };
}

/** Cuts or pads at the right and the bottom. */
export function resizeRows(rows: Rows, { width, height }: Size, blank: string): string[] {
  return Array.from({ length: height }, (_, y) =>
    (rows[y] ?? '').slice(0, width).padEnd(width, blank),
  );
}

/** What a square becomes, given the letter that it has. */
export type Ink = (under: string) => string;

/** Points off the board are ignored. */
export function paintSquares(rows: Rows, points: readonly Point[], ink: Ink): string[] {
  const size = sizeOf(rows);
  const touched = new Map<number, string[]>();
  for (const { x, y } of points.filter((point) => onBoard(size, point))) {
    if (!touched.has(y)) touched.set(y, rows[y].split(''));
    touched.get(y)![x] = ink(rows[y][x]);
  }
  return rows.map((row, y) => touched.get(y)?.join('') ?? row);
}

/** Replaces each of the letters that are keys by its value. */
export function replaceLetters(rows: Rows, letters: Readonly<Record<string, string>>): Rows {
  return Object.entries(letters).reduce(
    (board, [from, to]) => board.map((row) => row.split(from).join(to)),
    rows,
  );
}

/** A flood fill, which does not leak through corners. */
export function floodFill(rows: Rows, start: Point, letter: string): string[] {
  const size = sizeOf(rows);
  const unlike = createBitGrid(size);
  const old = rows[start.y][start.x];
  rows.forEach((row, y) => {
    for (let x = 0; x < size.width; x++) if (row[x] !== old) add(unlike, y * size.width + x);
  });
  const area = reachable(unlike, [squareAt(size, start)]);
  return rows.map((row, y) =>
    Array.from(row, (kept, x) => (has(area, y * size.width + x) ? letter : kept)).join(''),
  );
}

/** Replaces the second half of a list by the images of the first, in reverse order. */
function mirrorList(items: Rows, imageOf: (item: string) => string): string[] {
  const last = items.length - 1;
  return items.map((item, index) => (index * 2 > last ? imageOf(items[last - index]) : item));
}

/** Reflects the left or top half onto the other. The callback gives a letter's mirror image. */
export function mirrorRows(
  rows: Rows,
  axis: keyof Symmetry,
  imageOf: (letter: string) => string,
): string[] {
  if (axis === 'topBottom') return mirrorList(rows, (row) => row.split('').map(imageOf).join(''));
  return rows.map((row) => mirrorList(row.split(''), imageOf).join(''));
}

/** The first in reading order. */
export function findLetter(rows: Rows, letter: string): Point | undefined {
  const y = rows.findIndex((row) => row.includes(letter));
  return y < 0 ? undefined : { x: rows[y].indexOf(letter), y };
}
