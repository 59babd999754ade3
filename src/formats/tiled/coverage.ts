// The squares whose centres a set of rectangles covers, at a cost that does not grow with their overlap.
import type { Point, Size } from '../../grid/square.ts';
import { formatNumber } from '../../kernel/limits.ts';
import { refuse } from '../errors.ts';

/** A slanted rectangle is added row by row, so together they have a limit. */
const MOST_SLANTED_ROWS = 20_000_000;
const TOO_MANY_ROWS = `slanted rectangles are over the limit of ${formatNumber(MOST_SLANTED_ROWS)} rows in all`;

/**
 * It starts as a bare size. A rectangle adds 1 or -1 at each corner, and a square's running sum is
 * then the count that cover it.
 */
export interface Coverage extends Size {
  /** One wider and higher than the board. Made when the first rectangle comes. */
  changes?: Int32Array;
  slantedRows?: number;
}

/** The first square whose centre is at or past a position, kept within the board. */
function firstSquareFrom(position: number, side: number): number {
  return Math.min(Math.max(Math.ceil(position - 0.5), 0), side);
}

/** The squares whose centres lie between the least and the most of some positions, the end excluded. */
function spanOf(positions: readonly number[], side: number): number[] {
  const least = Math.min(...positions);
  return [firstSquareFrom(least, side), firstSquareFrom(Math.max(...positions), side)];
}

/** Adds spans of columns and rows. Returns whether they hold any square. */
function addBox(coverage: Coverage, [left, right]: number[], [top, bottom]: number[]): boolean {
  if (!(left < right && top < bottom)) return false;
  const stride = coverage.width + 1;
  const changes = (coverage.changes ??= new Int32Array(stride * (coverage.height + 1)));
  changes[top * stride + left]++;
  changes[top * stride + right]--;
  changes[bottom * stride + left]--;
  changes[bottom * stride + right]++;
  return true;
}

/** The squares of a row whose centres lie between the sides of a rectangle, the end excluded. */
function spanInRow(corners: readonly Point[], row: number, width: number): number[] {
  const y = row + 0.5;
  let left = Infinity;
  let right = -Infinity;
  for (let index = 0; index < 4; index++) {
    const from = corners[index];
    const to = corners[(index + 1) % 4];
    if (from.y <= y === to.y <= y) continue;
    const x = from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
    left = Math.min(left, x);
    right = Math.max(right, x);
  }
  return [firstSquareFrom(left, width), firstSquareFrom(right, width)];
}

/** Adds a rectangle that is not upright, a row at a time. Returns whether it covers any centre. */
function addSlanted(
  coverage: Coverage,
  corners: readonly Point[],
  [top, bottom]: number[],
): boolean {
  coverage.slantedRows = (coverage.slantedRows ?? 0) + bottom - top;
  if (coverage.slantedRows > MOST_SLANTED_ROWS) refuse(TOO_MANY_ROWS);
  let covers = false;
  for (let y = top; y < bottom; y++) {
    const columns = spanInRow(corners, y, coverage.width);
    if (addBox(coverage, columns, [y, y + 1])) covers = true;
  }
  return covers;
}

/** Takes the corners in order round the rectangle, in squares. Returns whether it covers any centre. */
export function addRectangle(coverage: Coverage, corners: readonly Point[]): boolean {
  const [xs, ys] = (['x', 'y'] as const).map((axis) => corners.map((corner) => corner[axis]));
  const rows = spanOf(ys, coverage.height);
  const upright = xs[0] === xs[1] || ys[0] === ys[1];
  if (upright) return addBox(coverage, spanOf(xs, coverage.width), rows);
  return addSlanted(coverage, corners, rows);
}

/** Visits each covered square once, in reading order. */
export function forEachCovered(coverage: Coverage, visit: (x: number, y: number) => void): void {
  const { width, height, changes } = coverage;
  if (!changes) return;
  const columns = new Int32Array(width);
  for (let y = 0; y < height; y++) {
    let count = 0;
    for (let x = 0; x < width; x++) {
      count += columns[x] += changes[y * (width + 1) + x];
      if (count > 0) visit(x, y);
    }
  }
}
