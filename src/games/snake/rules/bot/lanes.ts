// One-way lanes over an empty board with even sides.
//
// The board is cut into 2 × 2 blocks, all circled the same way, so each square has two exits: on round its
// block, or across into the next. A square also lies at a corner, where four blocks meet; the whole rim
// counts as one corner. Blocks and corners are the posts that a snake winds between, with blocks on one
// side and corners on the other, and each step brings it to one new post at most.
import type { Size } from '../../../../grid/square.ts';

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

/** Each square's corner and block, numbered by a square. They are the same either way round. */
function postsOf({ width, height }: Size): Int32Array {
  const posts = new Int32Array(2 * width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const onRim = x === 0 || y === 0 || x === width - 1 || y === height - 1;
      posts[at++] = onRim ? RIM : ((y - 1) | 1) * width + ((x - 1) | 1);
      posts[at++] = (y & ~1) * width + (x | 1);
    }
  }
  return posts;
}

/** Records a step in both tables. Kind 0 goes round the block, and kind 1 across. */
function link({ exits, entries }: Lanes, from: number, to: number, kind: number): void {
  exits[2 * from + kind] = to;
  entries[2 * to + kind] = from;
}

/** It makes no garbage, since a board may have 16 million squares. */
function buildLanes({ width, height }: Size, posts: Int32Array, clockwise: boolean): Lanes {
  const exits = new Int32Array(posts.length).fill(NOWHERE);
  const lanes = { width, height, clockwise, exits, entries: exits.slice(), posts };
  for (let y = 0, square = 0; y < height; y++) {
    for (let x = 0; x < width; x++, square++) {
      const dx = ((y & 1) === 0) === clockwise ? 1 : -1;
      const dy = ((x & 1) === 1) === clockwise ? 1 : -1;
      const rowKind = (x + dx) >> 1 === x >> 1 ? 0 : 1;
      if (x + dx >= 0 && x + dx < width) link(lanes, square, square + dx, rowKind);
      if (y + dy >= 0 && y + dy < height) link(lanes, square, square + dy * width, 1 - rowKind);
    }
  }
  return lanes;
}

const built = new WeakMap<Size, Lanes[]>();

/** Clockwise, then anticlockwise. They are built once for each board. */
export function lanesOf(board: Size): Lanes[] {
  if (built.has(board)) return built.get(board)!;
  const posts = postsOf(board);
  const lanes = [true, false].map((clockwise) => buildLanes(board, posts, clockwise));
  built.set(board, lanes);
  return lanes;
}
