// Closing the gaps in a Sokoban board's walls, so that the player can never reach the floor outside them.
import { add, createBitGrid, has, type BitGrid } from '../../grid/bit-grid.ts';
import { reachable } from '../../grid/flood.ts';
import { pointOf, squaresBeside, type Point, type Size } from '../../grid/square.ts';
import { contentOf, wholeOf } from '../grid/margins.ts';

export interface Enclosed {
  /** All of one length, with no empty rows or columns round them. */
  rows: string[];
  /** Where the first square lies in the rows that were given. */
  corner: Point;
  /** The first wall that was added, in the same terms. It may lie just off those rows. */
  gap?: Point;
}

/** Gives a test for the squares that lie between drawn ones neither in their row nor in their column. */
function outsideOf(rows: readonly string[], { width }: Size): (square: number) => boolean {
  const across = rows.map((row) => [row.search(/\S/), row.trimEnd().length - 1]);
  const down = Array.from({ length: width }, (_, x) => [
    rows.findIndex((row) => row[x] !== ' '),
    rows.findLastIndex((row) => row[x] !== ' '),
  ]);
  return (square) => {
    const x = square % width;
    const y = (square - x) / width;
    return (x < across[y][0] || x > across[y][1]) && (y < down[x][0] || y > down[x][1]);
  };
}

/** The squares inside that the player could walk to if there were no boxes. */
function walkable(squares: string, size: Size, isOutside: (square: number) => boolean): BitGrid {
  const blocked = createBitGrid(size);
  for (let at = 0; at < squares.length; at++)
    if (squares[at] === '#' || isOutside(at)) add(blocked, at);
  const start = squares.search(/[@+]/);
  return reachable(blocked, start < 0 ? [] : [start]);
}

/** The squares outside that the player could step onto. The rows must have a margin of floor. */
function exitsOf(rows: readonly string[], size: Size): Set<number> {
  const squares = rows.join('');
  const isOutside = outsideOf(rows, size);
  const reached = walkable(squares, size, isOutside);
  const exits = new Set<number>();
  for (let at = 0; at < squares.length; at++) {
    if (!has(reached, at)) continue;
    for (const next of squaresBeside(size, at)) if (isOutside(next)) exits.add(next);
  }
  return exits;
}

/** Puts a square of floor on every side, and fills short rows. */
function withMargin(rows: readonly string[]): string[] {
  const { width } = wholeOf(rows);
  return ['', ...rows, ''].map((row) => ` ${row}`.padEnd(width + 2));
}

/** Walls off each way out. A board with closed walls is only cropped. */
export function enclose(given: readonly string[]): Enclosed {
  const open = withMargin(given);
  const size = wholeOf(open);
  const exits = exitsOf(open, size);
  const closed = open.map((row, y) =>
    exits.size > 0
      ? row.replaceAll(' ', (_, x) => (exits.has(y * size.width + x) ? '#' : ' '))
      : row,
  );
  const { x, y, width, height } = contentOf(closed);
  const rows = closed.slice(y, y + height).map((row) => row.slice(x, x + width));
  const [gap] = Array.from(exits, (at) => pointOf(size, at));
  return { rows, corner: { x: x - 1, y: y - 1 }, gap: gap && { x: gap.x - 1, y: gap.y - 1 } };
}
