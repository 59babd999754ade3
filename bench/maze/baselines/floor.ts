// The floor: the product's algorithm over bare, tightly packed typed arrays, with no ECS.
import { toward } from '../../../src/games/maze/rules/aim.ts';
import { BATCH } from '../../../src/games/maze/rules/work-lists.ts';
import { add, has, remove } from '../../../src/grid/bit-grid.ts';
import { DIRECTIONS, DX, DY, STILL } from '../../../src/grid/direction.ts';
import { searchOutward } from '../../../src/grid/search.ts';
import type { Point } from '../../../src/grid/square.ts';
import { passes } from '../../../src/kernel/random.ts';
import { pointsOf, type Board, type Found, type Orders, type Swarm } from './swarm.ts';

interface Rows {
  board: Board;
  count: number;
  x: Uint16Array;
  y: Uint16Array;
  step: Uint8Array;
  batch: Int32Array;
  /** A stretch of `x.length` places for each direction, filled up to its entry in `ends`. */
  lists: Int32Array;
  ends: Int32Array;
}

/** Puts in the batch of `rows` those from `first` on that will step by `orders`. Returns how many. */
function rollBatch(rows: Rows, first: number, { limit, key }: Orders): number {
  const { x, y, batch } = rows;
  const { width } = rows.board;
  let willing = 0;
  for (let i = first, end = Math.min(rows.count, first + BATCH); i < end; i++) {
    batch[willing] = i;
    willing = (willing + passes(limit, key, (Math.imul(y[i], width) + x[i]) | 0)) | 0;
  }
  return willing;
}

/** Adds the first `willing` of the batch of `rows` to the lists, by their direction under `orders`. */
function sortBatch({ x, y, batch, lists, ends }: Rows, willing: number, { aim }: Orders): void {
  for (let j = 0; j < willing; j++) {
    const i = batch[j];
    lists[ends[toward(aim, x[i], y[i])]++] = i;
  }
}

/** Steps the `rows` that want `direction`, noting the `crashed`. Their list then holds the squares left. */
// oxlint-disable-next-line max-lines-per-function -- the yardstick's hot loop, kept whole on purpose
function stepAll(rows: Rows, direction: number, crashed: number[]): void {
  const { x, y, step, lists, ends } = rows;
  const { width, robots, walls } = rows.board;
  const offset = DY[direction] * width + DX[direction];
  const [axis, change] = [DX[direction] === 0 ? y : x, DX[direction] + DY[direction]];
  let moved = direction * x.length;
  for (let j = moved, end = ends[direction]; j < end; j++) {
    const i = lists[j];
    const from = (Math.imul(y[i], width) + x[i]) | 0;
    if (has(robots, from + offset)) continue;
    add(robots, from + offset);
    axis[i] += change;
    step[i] = direction;
    lists[moved++] = from;
    if (has(walls, from + offset)) crashed.push(i);
  }
  ends[direction] = moved;
}

/** Steps `rows` by `orders`. Returns those that stepped into a wall. */
function move(rows: Rows, orders: Orders): number[] {
  const { lists, ends, x, board } = rows;
  const crashed: number[] = [];
  rows.step.fill(STILL);
  ends.forEach((_, direction) => (ends[direction] = direction * x.length));
  for (let first = 0; first < rows.count; first += BATCH)
    sortBatch(rows, rollBatch(rows, first, orders), orders);
  for (const direction of DIRECTIONS) stepAll(rows, direction, crashed);
  for (const direction of DIRECTIONS) {
    for (let j = direction * x.length, end = ends[direction]; j < end; j++)
      remove(board.robots, lists[j]);
  }
  return crashed;
}

/** The one of `rows` on `point`, sought from `guess`. */
function find({ x, y, step, count }: Rows, point: Point, guess: number): Found<number> {
  const robot = searchOutward(count, guess, (i) => y[i] === point.y && x[i] === point.x);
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

/** The robots of `board`, as rows of typed arrays. */
export function floorSwarm(board: Board): Swarm<number> {
  const points = pointsOf(board.robots);
  const count = points.length;
  const [x, y] = (['x', 'y'] as const).map((axis) =>
    Uint16Array.from(points, (point) => point[axis]),
  );
  const [batch, lists, ends] = [BATCH, 5 * count, 5].map((length) => new Int32Array(length));
  const rows = { board, count, x, y, step: new Uint8Array(count), batch, lists, ends };
  return {
    move: (orders) => move(rows, orders),
    find: (point, guess) => find(rows, point, guess),
    kill: (dead) => kill(rows, dead),
    positions: () => Array.from({ length: rows.count }, (_, i) => ({ x: x[i], y: y[i] })),
  };
}
