// The floor: the crowd path's algorithm in JavaScript, over bare and tightly packed typed arrays, with no ECS.
import { toward } from '../../../src/games/maze/rules/aim.ts';
import { add, has, remove, type BitGrid } from '../../../src/grid/bit-grid.ts';
import { DIRECTIONS, DX, DY } from '../../../src/grid/direction.ts';
import { neighbour, squareAt, type Point } from '../../../src/grid/square.ts';
import { passes } from '../../../src/kernel/random.ts';
import { pointsOf, type Board, type Found, type Orders, type Swarm } from './swarm.ts';

interface Rows {
  board: Board;
  /** The grid of robots as it was before this turn's steps. */
  before: BitGrid;
  count: number;
  /** Each robot's y in the upper 16 bits, and its x in the lower. */
  places: Int32Array;
  /** Each robot's step in this turn, as dx + 2 × dy. */
  steps: Int8Array;
  /** Lists of rows: those of a block that try a step, those near a diagonal, and those that hit a wall. */
  willing: Int32Array;
  waiting: Int32Array;
  crashed: Int32Array;
  waits: number;
  crashes: number;
}

const BLOCK = 2048;

/** A point in the form of `Rows.places`. */
function pack({ x, y }: Point): number {
  return (y << 16) | x;
}

/** Undoes `pack`. */
function unpack(place: number): Point {
  return { x: place & 0xffff, y: place >> 16 };
}

/** Lists the rows of the block from `first` that try a step, with no branch. Returns how many. */
function listWilling(rows: Rows, first: number, { limit, key }: Orders): number {
  const { places, willing } = rows;
  const width = rows.board.width | 0;
  const end = Math.min(rows.count, first + BLOCK) | 0;
  let count = 0;
  for (let row = first | 0; row < end; row++) {
    const place = places[row];
    willing[count] = row;
    const square = (Math.imul(place >> 16, width) + (place & 0xffff)) | 0;
    count = (count + passes(limit, key, square)) | 0;
  }
  return count;
}

/** Steps the willing rows, but lists those near a diagonal as waiting. The direction takes no branch. */
// oxlint-disable-next-line max-lines-per-function -- the hot loop, kept whole on purpose
function stepUncontested(rows: Rows, count: number, { aim }: Orders): void {
  const { places, steps, willing, waiting, crashed, board } = rows;
  const before = rows.before.words;
  const robots = board.robots.words;
  const walls = board.walls.words;
  const width = board.width | 0;
  const playerX = aim.x | 0;
  const playerY = aim.y | 0;
  let { waits, crashes } = rows;
  for (let i = 0; i < count; i++) {
    const row = willing[i];
    const place = places[row];
    const dx = (playerX - (place & 0xffff)) | 0;
    const dy = (playerY - (place >> 16)) | 0;
    const sum = (dx + dy) | 0;
    const difference = (dx - dy) | 0;
    if ((sum + 2) >>> 0 < 5 || (difference + 2) >>> 0 < 5) {
      waiting[waits++] = row;
      continue;
    }
    const vertical = (sum ^ difference) >> 31;
    const sign = (sum >> 31) | 1;
    const from = (Math.imul(place >> 16, width) + (place & 0xffff)) | 0;
    const to = (from + Math.imul(sign, ((width - 1) & vertical) + 1)) | 0;
    if (before[to >> 5] & (1 << to)) continue;
    robots[from >> 5] ^= 1 << from;
    robots[to >> 5] ^= 1 << to;
    places[row] = place + (sign << (16 & vertical));
    steps[row] = sign << (1 & vertical);
    if (walls[to >> 5] & (1 << to)) crashed[crashes++] = row;
  }
  rows.waits = waits;
  rows.crashes = crashes;
}

/** Steps a row that has waited, unless a robot was or is on the square. */
function stepWaiting(rows: Rows, row: number, direction: number): void {
  const { board } = rows;
  const from = unpack(rows.places[row]);
  const to = neighbour(from, direction);
  const square = squareAt(board, to);
  if (has(rows.before, square) || has(board.robots, square)) return;
  remove(board.robots, squareAt(board, from));
  add(board.robots, square);
  rows.places[row] = pack(to);
  rows.steps[row] = DX[direction] + 2 * DY[direction];
  if (has(board.walls, square)) rows.crashed[rows.crashes++] = row;
}

/** The rows that wait, listed under the direction that each tries. */
function waitingByDirection({ waiting, waits, places }: Rows, { aim }: Orders): number[][] {
  const trying: number[][] = [[], [], [], [], []];
  for (let i = 0; i < waits; i++) {
    const { x, y } = unpack(places[waiting[i]]);
    trying[toward(aim, x, y)].push(waiting[i]);
  }
  return trying;
}

/** Steps `rows` by `orders`. Returns those that stepped into a wall. */
function move(rows: Rows, orders: Orders): number[] {
  rows.waits = rows.crashes = 0;
  rows.steps.fill(0);
  rows.before.words.set(rows.board.robots.words);
  for (let first = 0; first < rows.count; first += BLOCK) {
    stepUncontested(rows, listWilling(rows, first, orders), orders);
  }
  const trying = waitingByDirection(rows, orders);
  for (const direction of DIRECTIONS) {
    for (const row of trying[direction]) stepWaiting(rows, row, direction);
  }
  return Array.from(rows.crashed.subarray(0, rows.crashes));
}

/** The one of `rows` on `point`. It looks ever more widely round where reading order would put it. */
function find({ places, steps, count, board }: Rows, point: Point): Found<number> {
  const guess = Math.floor((count * point.y) / board.height);
  for (let reach = 1024; ; reach *= 4) {
    const first = Math.max(0, guess - reach);
    const found = places.subarray(first, Math.min(count, guess + reach)).indexOf(pack(point));
    if (found < 0) continue;
    const robot = first + found;
    return { robot, direction: DX.findIndex((dx, i) => dx + 2 * DY[i] === steps[robot]) };
  }
}

/** Removes the `dead` from `rows`. The others close up in order, so the grids are still read in sequence. */
function kill(rows: Rows, dead: number[]): void {
  const { places, board, count } = rows;
  const sorted = Int32Array.from(dead).sort();
  for (let i = 0; i < sorted.length; i++) {
    const row = sorted[i];
    remove(board.robots, squareAt(board, unpack(places[row])));
    places.copyWithin(row - i, row + 1, i + 1 < sorted.length ? sorted[i + 1] : count);
  }
  rows.count -= sorted.length;
}

/** The rows for the robots of `board`, in reading order. */
function rowsOf(board: Board): Rows {
  const places = Int32Array.from(pointsOf(board.robots), pack);
  const count = places.length;
  const [willing, waiting, crashed] = [BLOCK, count, count].map((n) => new Int32Array(n));
  const before = structuredClone(board.robots);
  const steps = new Int8Array(count);
  return { board, before, count, places, steps, willing, waiting, crashed, waits: 0, crashes: 0 };
}

/** The robots of `board`, as rows of typed arrays. */
export function floorSwarm(board: Board): Swarm<number> {
  const rows = rowsOf(board);
  return {
    move: (orders) => move(rows, orders),
    find: (point) => find(rows, point),
    kill: (dead) => kill(rows, dead),
    positions: () => Array.from(rows.places.subarray(0, rows.count), unpack),
  };
}
