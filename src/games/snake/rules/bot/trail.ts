// A snake's trail along the lanes, which a search can extend and take back.
//
// A body is sound if it never comes back to a post but by the gap that it left through. It then outlines a
// tree of blocks, and lies on a cycle through every square: the snake can always go on to fill the board.
import { count } from '../../../../grid/bit-grid.ts';
import { lanesOf, NOWHERE, type Lanes } from './lanes.ts';
import type { Sight } from './sight.ts';

/** Times count the squares of the trail: 1 is the tail's, `length` the head's, and 0 is never. */
export interface Trail {
  readonly lanes: Lanes;
  /** The length of the snake. */
  readonly length: number;
  /** The square of each time, up to `now`. */
  readonly squares: number[];
  now: number;
  /** When the trail was last on each square, and last beside each post. */
  readonly visited: Int32Array;
  readonly touched: Int32Array;
  /** What each step overwrote in those, three numbers a step. */
  readonly overwritten: number[];
}

/** Remembers what it overwrites, for `retract`. */
export function extend(trail: Trail, square: number): void {
  const { visited, touched, overwritten, lanes } = trail;
  const corner = lanes.posts[2 * square];
  const block = lanes.posts[2 * square + 1];
  const now = ++trail.now;
  overwritten[3 * now] = visited[square];
  overwritten[3 * now + 1] = touched[corner];
  overwritten[3 * now + 2] = touched[block];
  trail.squares[now] = square;
  visited[square] = touched[corner] = touched[block] = now;
}

/** Undoes the last `extend`. */
export function retract(trail: Trail): void {
  const { visited, touched, overwritten, lanes } = trail;
  const now = trail.now--;
  const square = trail.squares[now];
  visited[square] = overwritten[3 * now];
  touched[lanes.posts[2 * square]] = overwritten[3 * now + 1];
  touched[lanes.posts[2 * square + 1]] = overwritten[3 * now + 2];
}

/**
 * If a step would close a loop, the time at which the trail last touched that post: the body is
 * unsound until its tail is past that time. Otherwise 0.
 */
export function loopClosed(trail: Trail, square: number, kind: number): number {
  const { lanes, touched, squares } = trail;
  const last = touched[lanes.posts[2 * square + kind]];
  // The other way in is the square across the gap. Along the rim there is none, and no new post.
  const acrossGap = lanes.entries[2 * square + 1 - kind];
  return acrossGap === NOWHERE || acrossGap === squares[last] ? 0 : last;
}

/** Nothing unless the body, listed head first, keeps to the lanes and is sound. */
function layTrail(lanes: Lanes, body: readonly number[]): Trail | undefined {
  const visited = new Int32Array(lanes.width * lanes.height);
  const touched = new Int32Array(visited.length);
  const record = { squares: [NOWHERE], now: 0, visited, touched, overwritten: [0, 0, 0] };
  const trail = { lanes, length: body.length, ...record };
  extend(trail, body.at(-1)!);
  for (let i = body.length - 2; i >= 0; i--) {
    const kind = lanes.exits[2 * body[i + 1]] === body[i] ? 0 : 1;
    const inLane = lanes.exits[2 * body[i + 1] + kind] === body[i];
    if (!inLane || visited[body[i]] > 0 || loopClosed(trail, body[i], kind) > 0) return undefined;
    extend(trail, body[i]);
  }
  return trail;
}

/** Nothing unless the snake is alone on a board that has lanes, and is sound in them. */
export function trailOf({ walls, bodies }: Sight): Trail | undefined {
  const even = walls.width % 2 === 0 && walls.height % 2 === 0;
  if (!even || bodies.length > 1 || count(walls) > 0) return undefined;
  const [clockwise, anticlockwise] = lanesOf(walls);
  return layTrail(clockwise, bodies[0]) ?? layTrail(anticlockwise, bodies[0]);
}
