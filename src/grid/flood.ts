// Flood fill, a stretch of a row at a time.
import { add, createBitGrid, has, type BitGrid } from './bit-grid.ts';

interface Flood {
  readonly blocked: BitGrid;
  readonly reached: BitGrid;
  readonly pending: number[];
}

/** Whether `flood` has yet to enter `square`, and can. */
function isUnreached({ blocked, reached }: Flood, square: number): boolean {
  return (((blocked.words[square >> 5] | reached.words[square >> 5]) >>> square) & 1) === 0;
}

/** Queues in `flood` one square of each dry stretch from `from` up to `to`, if that is on the board. */
function queueStretches(flood: Flood, from: number, to: number): void {
  if (from < 0 || to > flood.blocked.width * flood.blocked.height) return;
  for (let square = from, wasUnreached = false; square < to; square++) {
    const unreached = isUnreached(flood, square);
    if (unreached && !wasUnreached) flood.pending.push(square);
    wasUnreached = unreached;
  }
}

/** Fills the dry stretch of `flood` round `square`, and returns its length less any of `skipped`. */
function fillStretch(flood: Flood, square: number, skipped?: BitGrid): number {
  const { width } = flood.blocked;
  const rowStart = square - (square % width);
  let from = square;
  let filled = 0;
  while (from > rowStart && isUnreached(flood, from - 1)) from--;
  let to = from;
  for (; to < rowStart + width && isUnreached(flood, to); to++) {
    add(flood.reached, to);
    if (!skipped || !has(skipped, to)) filled++;
  }
  queueStretches(flood, from - width, to - width);
  queueStretches(flood, from + width, to + width);
  return filled;
}

/**
 * Adds to `reached` all that can be walked to from `start` round `blocked`.
 * Returns how many squares that added, not counting those in `skipped`.
 */
export function floodInto(
  reached: BitGrid,
  blocked: BitGrid,
  start: number,
  skipped?: BitGrid,
): number {
  const flood = { blocked, reached, pending: [start] };
  let filled = 0;
  for (let square = flood.pending.pop(); square !== undefined; square = flood.pending.pop()) {
    if (isUnreached(flood, square)) filled += fillStretch(flood, square, skipped);
  }
  return filled;
}

/** The squares that can be walked to from any of `starts` round `blocked`. */
export function reachable(blocked: BitGrid, starts: Iterable<number>): BitGrid {
  const reached = createBitGrid(blocked);
  for (const start of starts) floodInto(reached, blocked, start);
  return reached;
}
