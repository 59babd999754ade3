// The floor: the product's algorithm over bare, tightly packed typed arrays, with no ECS.
import { toward } from '../../../src/games/maze/rules/aim.ts';
import { remove, removeAll } from '../../../src/grid/bit-grid.ts';
import { lowestBit, WORD_BITS } from '../../../src/grid/bits.ts';
import { DIRECTIONS, DOWN, DX, DY, LEFT, RIGHT, STILL, UP } from '../../../src/grid/direction.ts';
import type { Point } from '../../../src/grid/square.ts';
import { passes } from '../../../src/kernel/random.ts';
import { pointsOf, type Board, type Found, type Orders, type Swarm } from './swarm.ts';

interface Rows {
  board: Board;
  count: number;
  x: Uint16Array;
  y: Uint16Array;
  step: Uint8Array;
  /** A stretch of `x.length` places for each direction, filled up to its entry in `ends`. */
  lists: Int32Array;
  ends: Int32Array;
  /** The rows that stepped into a wall in this turn, and how many. */
  crashed: Int32Array;
  crashes: number;
}

/** A bit for each of the 32 `rows` from `first` on, set if it will step by `orders`. */
function rollGroup({ x, y, count, board }: Rows, first: number, { limit, key }: Orders): number {
  const { width } = board;
  let willing = 0;
  for (let i = first, end = Math.min(count, first + WORD_BITS); i < end; i++) {
    willing |= passes(limit, key, (Math.imul(y[i], width) + x[i]) | 0) << (i - first);
  }
  return willing;
}

/** Adds those of the 32 `rows` from `first` on that will step by `orders` to the lists. */
function sortGroup(rows: Rows, first: number, orders: Orders): void {
  const { x, y, lists, ends } = rows;
  const { aim } = orders;
  const { x: playerX, y: playerY } = aim;
  for (let bits = rollGroup(rows, first, orders); bits !== 0; bits &= bits - 1) {
    const i = first + lowestBit(bits);
    const dx = (playerX - x[i]) | 0;
    const dy = (playerY - y[i]) | 0;
    const lead = (Math.imul(dx, dx) - Math.imul(dy, dy)) | 0;
    if (lead < 0) lists[ends[dy > 0 ? DOWN : UP]++] = i;
    else if (lead > 0) lists[ends[dx > 0 ? RIGHT : LEFT]++] = i;
    else lists[ends[toward(aim, x[i], y[i])]++] = i;
  }
}

/** Steps the `rows` that want `direction`. Their list then holds the squares left. */
// oxlint-disable-next-line max-lines-per-function -- the yardstick's hot loop, kept whole on purpose
function stepAll(rows: Rows, direction: number): void {
  const { x, y, step, lists, ends, crashed, board } = rows;
  const [width, robots, walls] = [board.width, board.robots.words, board.walls.words];
  const offset = DY[direction] * width + DX[direction];
  const [axis, change] = [DX[direction] === 0 ? y : x, DX[direction] + DY[direction]];
  let [moved, crashes] = [direction * x.length, rows.crashes];
  for (let j = moved, end = ends[direction]; j < end; j++) {
    const i = lists[j];
    const from = (Math.imul(y[i], width) + x[i]) | 0;
    const to = (from + offset) | 0;
    if ((robots[to >> 5] >>> to) & 1) continue;
    robots[to >> 5] |= 1 << to;
    axis[i] += change;
    step[i] = direction;
    lists[moved++] = from;
    if ((walls[to >> 5] >>> to) & 1) crashed[crashes++] = i;
  }
  ends[direction] = moved;
  rows.crashes = crashes;
}

/** Steps `rows` by `orders`. Returns those that stepped into a wall. */
function move(rows: Rows, orders: Orders): number[] {
  const { ends, x } = rows;
  rows.crashes = 0;
  rows.step.fill(STILL);
  ends.forEach((_, direction) => (ends[direction] = direction * x.length));
  for (let first = 0; first < rows.count; first += WORD_BITS) sortGroup(rows, first, orders);
  for (const direction of DIRECTIONS) stepAll(rows, direction);
  for (const direction of DIRECTIONS) {
    removeAll(rows.board.robots, rows.lists.subarray(direction * x.length, ends[direction]));
  }
  return Array.from(rows.crashed.subarray(0, rows.crashes));
}

/** The one of `rows` on `point`. The first match is the living one: rows past `count` are stale. */
function find({ x, y, step }: Rows, point: Point): Found<number> {
  let robot = x.indexOf(point.x);
  while (y[robot] !== point.y) robot = x.indexOf(point.x, robot + 1);
  return { robot, direction: step[robot] };
}

/** Removes the `dead` from `rows`, filling each gap with the last row. */
function kill(rows: Rows, dead: number[]): void {
  const { x, y, board } = rows;
  for (const i of Int32Array.from(dead).sort().reverse()) {
    remove(board.robots, y[i] * board.width + x[i]);
    x[i] = x[--rows.count];
    y[i] = y[rows.count];
  }
}

/** The rows for the robots of `board`, in reading order. */
function rowsOf(board: Board): Rows {
  const points = pointsOf(board.robots);
  const count = points.length;
  const [x, y] = (['x', 'y'] as const).map((axis) =>
    Uint16Array.from(points, (point) => point[axis]),
  );
  const [lists, ends, crashed] = [5 * count, 5, count].map((n) => new Int32Array(n));
  const step = new Uint8Array(count);
  return { board, count, x, y, step, lists, ends, crashed, crashes: 0 };
}

/** The robots of `board`, as rows of typed arrays. */
export function floorSwarm(board: Board): Swarm<number> {
  const rows = rowsOf(board);
  return {
    move: (orders) => move(rows, orders),
    find: (point) => find(rows, point),
    kill: (dead) => kill(rows, dead),
    positions: () => Array.from({ length: rows.count }, (_, i) => ({ x: rows.x[i], y: rows.y[i] })),
  };
}
