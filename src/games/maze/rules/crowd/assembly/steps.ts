// The inner loops of robot-move for a crowd, in AssemblyScript. `npm run build:wasm` compiles this
// file into ../steps.wasm.ts, and ../arena.ts supplies the arrays.

// Where each array starts, and how many rows a list has room for. `Arena` says what they hold.
declare const x: usize;
declare const y: usize;
declare const steps: usize;
declare const senses: usize;
declare const robots: usize;
declare const careful: usize;
declare const crashSites: usize;
declare const ids: usize;
declare const squares: usize;
declare const left: usize;
declare const waiting: usize;
declare const crashed: usize;
declare const contested: usize;
declare const contestedCounts: usize;
declare const capacity: i32;
declare const width: i32;
declare const height: i32;

// As in grid/direction.ts.
const STILL = 0;
const DOWN = 1;
const RIGHT = 2;
const LEFT = 3;
const UP = 4;

// This turn's aim and rolls. A `senseKey` counts only if `hasSenses`.
let playerX = 0;
let playerY = 0;
let moveKey = 0;
let moveLimit = 0;
let coinKey = 0;
let coinLimit = 0;
let senseKey = 0;
let hasSenses = false;

// How much of `left`, `waiting` and `crashed` this turn has filled.
let leftCount = 0;
export let waitingCount = 0;
export let crashedCount = 0;

/** `array[i]`, for an array of 32-bit numbers. Nothing checks its bounds. */
function get(array: usize, i: i32): i32 {
  return load<i32>(array + (i << 2));
}

/** `array[i] = value`, likewise. */
function set(array: usize, i: i32, value: i32): void {
  store<i32>(array + (i << 2), value);
}

/** Whether a grid has a square. */
function has(grid: usize, square: i32): bool {
  return (get(grid, square >> 5) & (1 << square)) !== 0;
}

/** `mix` of kernel/random.ts, for four numbers at once. */
function mix(value: v128): v128 {
  const first = i32x4.mul(v128.xor(value, i32x4.shr_u(value, 16)), i32x4.splat(0x21f0aaad));
  const second = i32x4.mul(v128.xor(first, i32x4.shr_u(first, 15)), i32x4.splat(0x735a2d97));
  return v128.xor(second, i32x4.shr_u(second, 15));
}

/** A bit for each of the 64 rows from `first`, set if its robot lives and `passes` its roll. */
function roll(first: i32): u64 {
  let willing: u64 = 0;
  for (let i = 0; i < 64; i += 4) {
    const four = v128.load(squares + ((first + i) << 2));
    const rolled = i32x4.shr_u(mix(v128.xor(four, i32x4.splat(moveKey))), 2);
    // Only the signs count: negative is a pass in the difference, and a dead robot in the square.
    const passed = v128.andnot(i32x4.sub(rolled, i32x4.splat(moveLimit)), four);
    willing |= u64(i32x4.bitmask(passed)) << i;
  }
  return willing;
}

/** `mix` for one number. */
function mixOne(value: i32): u32 {
  return i32x4.extract_lane(mix(i32x4.splat(value)), 0);
}

/** Lists a robot for the plain system. It has not stepped, so the result is false. */
function wait(robot: i32): bool {
  set(waiting, waitingCount++, robot);
  return false;
}

/** Fails if the new square has a robot, or needs care. The old one stays taken, and a row that lands on a wall is listed. */
function step(row: i32, to: i32, axis: usize, robot: i32, change: i32, direction: i32): bool {
  const word = get(robots, to >> 5);
  if (has(careful, to)) {
    if (!has(crashSites, to)) return wait(robot);
    if (!(word & (1 << to))) set(crashed, crashedCount++, row);
  }
  if (word & (1 << to)) return false;
  set(robots, to >> 5, word | (1 << to));
  set(squares, row, to);
  set(axis, robot, get(axis, robot) + change);
  store<u8>(steps + robot, direction);
  return true;
}

/** The way toward the player along one axis, given how far off that is; STILL for 0. */
function along(isAcross: bool, dx: i32, dy: i32): i32 {
  if (isAcross) return dx > 0 ? RIGHT : dx < 0 ? LEFT : STILL;
  return dy > 0 ? DOWN : dy < 0 ? UP : STILL;
}

/** The square one step from a robot's; -1 off the board, or for STILL. */
function ahead(from: i32, dx: i32, dy: i32, direction: i32): i32 {
  if (direction === DOWN) return playerY - dy + 1 < height ? from + width : -1;
  if (direction === UP) return playerY - dy > 0 ? from - width : -1;
  if (direction === RIGHT) return playerX - dx + 1 < width ? from + 1 : -1;
  return direction === LEFT && playerX - dx > 0 ? from - 1 : -1;
}

/** Whether the robot on a square notices the wall that it faces. */
function notices(robot: i32, from: i32): bool {
  return hasSenses && f64(mixOne(senseKey ^ from)) / 4294967296 < load<f64>(senses + (robot << 3));
}

/** As `steer`, for a robot that another may compete with: lists its row under its direction, unless it stays or must wait. */
// oxlint-disable-next-line max-lines-per-function -- one decision, each of whose steps can end it
function decide(row: i32, robot: i32, from: i32, dx: i32, dy: i32): bool {
  const place = ((playerY - dy) << 16) ^ (playerX - dx);
  const lead = abs(dx) - abs(dy);
  const isAcross = lead === 0 ? i32(mixOne(coinKey ^ place) >>> 2) < coinLimit : lead > 0;
  let direction = along(isAcross, dx, dy);
  let to = ahead(from, dx, dy, direction);
  if (to < 0) return direction !== STILL && wait(robot);
  if (has(careful, to)) {
    if (!has(crashSites, to)) return wait(robot);
    if (notices(robot, from)) {
      direction = along(!isAcross, dx, dy);
      to = ahead(from, dx, dy, direction);
      if (to < 0 || has(crashSites, to)) return false;
      if (has(careful, to)) return wait(robot);
    }
  }
  const count = get(contestedCounts, direction);
  set(contested, (direction - 1) * capacity + count, row);
  set(contestedCounts, direction, count + 1);
  return false;
}

/** Steps a row's robot toward the player at once, unless it is within `margin` of a diagonal. True if it stepped. */
function chase(row: i32, margin: i32): bool {
  const robot = get(ids, row);
  const from = get(squares, row);
  const dx = playerX - get(x, robot);
  const dy = playerY - get(y, robot);
  // The signs of dx + dy and dx - dy say which side of each diagonal it is on. A copy of `step` for
  // each direction is quicker than one for all.
  if (dx + dy > margin) {
    if (dx - dy > margin) return inline.always(step(row, from + 1, x, robot, 1, RIGHT));
    if (dx - dy < -margin) return inline.always(step(row, from + width, y, robot, 1, DOWN));
  } else if (dx + dy < -margin) {
    if (dx - dy < -margin) return inline.always(step(row, from - 1, x, robot, -1, LEFT));
    if (dx - dy > margin) return inline.always(step(row, from - width, y, robot, -1, UP));
  }
  return decide(row, robot, from, dx, dy);
}

/** Notes the player's square, and the coin for ties. */
export function aim(atX: i32, atY: i32, key: i32, limit: i32): void {
  playerX = atX;
  playerY = atY;
  coinKey = key;
  coinLimit = limit;
}

/** Lets the robots notice walls in this turn, by their `senses`. */
export function sense(key: i32): void {
  senseKey = key;
  hasSenses = true;
}

/** Rolls for the first `rows` rows, and lets each willing robot `chase` the player. */
export function stepUncontested(rows: i32, key: i32, limit: i32, margin: i32): void {
  let moved = 0;
  moveKey = key;
  moveLimit = limit;
  waitingCount = crashedCount = 0;
  for (let first = 0; first < rows; first += 64) {
    for (let willing = roll(first); willing !== 0; willing &= willing - 1) {
      const row = first + i32(ctz(willing));
      const from = get(squares, row);
      if (chase(row, margin)) set(left, moved++, from);
    }
  }
  leftCount = moved;
  hasSenses = false;
}

/** Steps the rows that are listed under a direction, and empties that list. */
export function stepContested(direction: i32): void {
  const isAcross = direction === RIGHT || direction === LEFT;
  const change = direction === DOWN || direction === RIGHT ? 1 : -1;
  for (let i = 0, count = get(contestedCounts, direction); i < count; i++) {
    const row = get(contested, (direction - 1) * capacity + i);
    const from = get(squares, row);
    const to = from + (isAcross ? change : change * width);
    if (step(row, to, isAcross ? x : y, get(ids, row), change, direction))
      set(left, leftCount++, from);
  }
  set(contestedCounts, direction, 0);
}

/** Frees the squares that this turn's steps have left. */
export function freeLeftSquares(): void {
  for (let i = 0; i < leftCount; i++) {
    const square = get(left, i);
    set(robots, square >> 5, get(robots, square >> 5) & ~(1 << square));
  }
}
