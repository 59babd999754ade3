// The inner loops of robot-move for a crowd, in AssemblyScript. `npm run build:wasm` compiles this
// file into ../steps.wasm.ts, and ../arena.ts supplies the arrays.

// Where each array starts. `Arena` says what they hold.
declare const x: usize;
declare const y: usize;
declare const steps: usize;
declare const robots: usize;
declare const careful: usize;
declare const crashSites: usize;
declare const ids: usize;
declare const squares: usize;
declare const left: usize;
declare const waiting: usize;
declare const crashed: usize;

// As in grid/direction.ts.
const DOWN = 1;
const RIGHT = 2;
const LEFT = 3;
const UP = 4;

// How much of `left`, `waiting` and `crashed` the last pass has filled.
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

/** `mix` of kernel/random.ts, for four numbers at once. */
function mix(value: v128): v128 {
  const first = i32x4.mul(v128.xor(value, i32x4.shr_u(value, 16)), i32x4.splat(0x21f0aaad));
  const second = i32x4.mul(v128.xor(first, i32x4.shr_u(first, 15)), i32x4.splat(0x735a2d97));
  return v128.xor(second, i32x4.shr_u(second, 15));
}

/** A bit for each of the 64 rows from `first`, set if its robot lives and `passes` its roll. */
function roll(first: i32, limit: i32, key: i32): u64 {
  let willing: u64 = 0;
  for (let i = 0; i < 64; i += 4) {
    const four = v128.load(squares + ((first + i) << 2));
    const rolled = i32x4.shr_u(mix(v128.xor(four, i32x4.splat(key))), 2);
    // Only the signs count: negative is a pass in the difference, and a dead robot in the square.
    const passed = v128.andnot(i32x4.sub(rolled, i32x4.splat(limit)), four);
    willing |= u64(i32x4.bitmask(passed)) << i;
  }
  return willing;
}

/** Lists a robot for the plain system. It has not stepped, so the result is false. */
function wait(robot: i32): bool {
  set(waiting, waitingCount++, robot);
  return false;
}

/** Fails if the new square has a robot, or needs care. The old one stays taken, and a row that lands on a wall is listed. */
function step(row: i32, to: i32, axis: usize, robot: i32, change: i32, direction: i32): bool {
  const word = get(robots, to >> 5);
  if (get(careful, to >> 5) & (1 << to)) {
    if (!(get(crashSites, to >> 5) & (1 << to))) return wait(robot);
    if (!(word & (1 << to))) set(crashed, crashedCount++, row);
  }
  if (word & (1 << to)) return false;
  set(robots, to >> 5, word | (1 << to));
  set(squares, row, to);
  set(axis, robot, get(axis, robot) + change);
  store<u8>(steps + robot, direction);
  return true;
}

/** Steps a row's robot toward the player, or makes it wait if within `margin` of a diagonal. True if it stepped. */
function chase(row: i32, playerX: i32, playerY: i32, width: i32, margin: i32): bool {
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
  return wait(robot);
}

/** Rolls for the first `rows` rows, and lets each willing robot `chase` the player. */
// oxlint-disable-next-line max-lines-per-function -- half of it is parameters, since only numbers cross into WebAssembly
export function stepUncontested(
  rows: i32,
  limit: i32,
  key: i32,
  playerX: i32,
  playerY: i32,
  width: i32,
  margin: i32,
): void {
  let moved = 0;
  waitingCount = crashedCount = 0;
  for (let first = 0; first < rows; first += 64) {
    for (let willing = roll(first, limit, key); willing !== 0; willing &= willing - 1) {
      const row = first + i32(ctz(willing));
      const from = get(squares, row);
      if (chase(row, playerX, playerY, width, margin)) set(left, moved++, from);
    }
  }
  leftCount = moved;
}

/** Frees the squares that the last pass left. */
export function freeLeftSquares(): void {
  for (let i = 0; i < leftCount; i++) {
    const square = get(left, i);
    set(robots, square >> 5, get(robots, square >> 5) & ~(1 << square));
  }
}
