// One-way lanes over an empty board with even sides.
//
// The board is cut into 2 × 2 blocks, all circled the same way, so each square has two exits: on round its
// block, or across into the next. A square also lies at a corner, where four blocks meet; the whole rim
// counts as one corner. Blocks and corners are the posts that a snake winds between, with blocks on one
// side and corners on the other, and each step brings it to one new post at most.
import { pointOf, type Size } from '../../../../grid/square.ts';

export const NOWHERE = -1;
const RIM = 0;

/** Tables with two entries for each square, at 2 × square and the place after it. */
export interface Lanes extends Size {
  readonly clockwise: boolean;
  /** The square round the block, and the square across, or NOWHERE. */
  readonly exits: Int32Array;
  /** The two squares that lead here, or NOWHERE. */
  readonly entries: Int32Array;
  /** The square's corner and its block: the post that is new on coming by that kind of exit. */
  readonly posts: Int32Array;
}

/** A square's corner and block, each numbered by a square. */
function postsAt({ width, height }: Size, x: number, y: number): number[] {
  const onRim = x === 0 || y === 0 || x === width - 1 || y === height - 1;
  const corner = onRim ? RIM : ((y - 1) | 1) * width + ((x - 1) | 1);
  return [corner, (y & ~1) * width + (x | 1)];
}

/** Round the square's block, then across into the next. */
function exitsAt({ width, height, clockwise }: Lanes, x: number, y: number): number[] {
  const toX = x + ((y % 2 === 0) === clockwise ? 1 : -1);
  const toY = y + ((x % 2 === 1) === clockwise ? 1 : -1);
  const alongRow = toX >= 0 && toX < width ? y * width + toX : NOWHERE;
  const alongColumn = toY >= 0 && toY < height ? toY * width + x : NOWHERE;
  return toX >> 1 === x >> 1 ? [alongRow, alongColumn] : [alongColumn, alongRow];
}

/** Fills the tables for one way round. */
function buildLanes({ width, height }: Size, clockwise: boolean): Lanes {
  const exits = new Int32Array(2 * width * height);
  const entries = new Int32Array(exits.length).fill(NOWHERE);
  const posts = new Int32Array(exits.length);
  const lanes = { width, height, clockwise, exits, entries, posts };
  for (let square = 0; square < width * height; square++) {
    const { x, y } = pointOf(lanes, square);
    posts.set(postsAt(lanes, x, y), 2 * square);
    exitsAt(lanes, x, y).forEach((exit, kind) => {
      exits[2 * square + kind] = exit;
      if (exit !== NOWHERE) entries[2 * exit + kind] = square;
    });
  }
  return lanes;
}

const built = new WeakMap<Size, Lanes[]>();

/** Clockwise, then anticlockwise. They are built once for each board. */
export function lanesOf(board: Size): Lanes[] {
  if (!built.has(board)) built.set(board, [buildLanes(board, true), buildLanes(board, false)]);
  return built.get(board)!;
}
