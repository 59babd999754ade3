// A set of squares, one bit each, so that even ten million of them stay in the processor's cache.
import { bitCount, lowestBit } from './bits.ts';
import { onBoard, squareAt, type Point, type Size } from './square.ts';

export interface BitGrid extends Size {
  readonly words: Int32Array;
}

/** No square is set. Another grid will do as the size. */
export function createBitGrid({ width, height }: Size): BitGrid {
  return { width, height, words: new Int32Array(Math.ceil((width * height) / 32)) };
}

/** The square must be on the board. */
export function has(grid: BitGrid, square: number): boolean {
  return ((grid.words[square >> 5] >>> square) & 1) === 1;
}

/** Like `has`, but false off the board. */
export function hasPoint(grid: BitGrid, point: Point): boolean {
  return onBoard(grid, point) && has(grid, squareAt(grid, point));
}

/** The square must be on the board, and may be in the set already. */
export function add(grid: BitGrid, square: number): void {
  grid.words[square >> 5] |= 1 << square;
}

/** Adds a square, and returns whether it was free. */
export function claim({ words }: BitGrid, square: number): boolean {
  const word = words[square >> 5];
  words[square >> 5] = word | (1 << square);
  return ((word >>> square) & 1) === 0;
}

/** The square must be on the board, and need not be in the set. */
export function remove(grid: BitGrid, square: number): void {
  grid.words[square >> 5] &= ~(1 << square);
}

/** Quicker than a `remove` for each. */
export function removeAll({ words }: BitGrid, squares: Int32Array): void {
  for (let i = 0; i < squares.length; i++) {
    const square = squares[i];
    words[square >> 5] &= ~(1 << square);
  }
}

/** How many squares are in the set. It reads the whole board. */
export function count({ words }: BitGrid): number {
  let total = 0;
  for (let i = 0; i < words.length; i++) total += bitCount(words[i]);
  return total;
}

/** Whether two grids of one size hold the same squares. */
export function sameSquares({ words: a }: BitGrid, { words: b }: BitGrid): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** The square with this many others before it in reading order; -1 if there are too few. */
export function nth({ words }: BitGrid, rank: number): number {
  for (let i = 0, left = rank; i < words.length; i++) {
    let word = words[i];
    const here = bitCount(word);
    if (left < here) {
      for (; left > 0; left--) word &= word - 1;
      return i * 32 + lowestBit(word);
    }
    left -= here;
  }
  return -1;
}

/** The first of the set's squares from `from` on, in reading order; nothing if there is none. */
export function nextSquare({ words }: BitGrid, from: number): number | undefined {
  for (let i = from >> 5, mask = -1 << from; i < words.length; i++, mask = -1) {
    if ((words[i] & mask) !== 0) return i * 32 + lowestBit(words[i] & mask);
  }
  return undefined;
}

/** Visits the set's squares in reading order, up to but not including `to`. */
export function forEachSquare(
  grid: BitGrid,
  visit: (square: number) => void,
  from = 0,
  to = grid.width * grid.height,
): void {
  for (let i = from >> 5; i * 32 < to; i++) {
    for (let word = grid.words[i]; word !== 0; word &= word - 1) {
      const square = i * 32 + lowestBit(word);
      if (square >= from && square < to) visit(square);
    }
  }
}

/** The difference of two sets, as a new grid. */
export function without(grid: BitGrid, other: BitGrid): BitGrid {
  return { ...grid, words: grid.words.map((word, i) => word & ~other.words[i]) };
}

/** A string a row, with one letter for the set's squares and another for the rest. */
export function toRows(grid: BitGrid, inside: string, outside: string): string[] {
  return Array.from({ length: grid.height }, (_, y) => {
    const row = Array<string>(grid.width).fill(outside);
    const first = y * grid.width;
    forEachSquare(grid, (square) => (row[square - first] = inside), first, first + grid.width);
    return row.join('');
  });
}

/** The squares that hold any of the letters. The rows must be of one length. */
export function fromRows(rows: readonly string[], letters: string): BitGrid {
  const grid = createBitGrid({ width: rows[0].length, height: rows.length });
  for (const letter of letters) {
    rows.forEach((row, y) => {
      for (let x = row.indexOf(letter); x >= 0; x = row.indexOf(letter, x + 1)) {
        add(grid, y * grid.width + x);
      }
    });
  }
  return grid;
}
