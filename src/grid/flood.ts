// Flood fill, a stretch of a row at a time.
import { add, createBitGrid, has, type BitGrid } from './bit-grid.ts';

interface Flood {
  readonly blocked: BitGrid;
  readonly reached: BitGrid;
  readonly pending: number[];
}

/** Neither blocked nor filled yet. */
function isUnreached({ blocked, reached }: Flood, square: number): boolean {
  return (((blocked.words[square >> 5] | reached.words[square >> 5]) >>> square) & 1) === 0;
}

/** Queues one square of each unfilled stretch in part of a row. A row off the board is ignored. */
function queueStretches(flood: Flood, from: number, to: number): void {
  if (from < 0 || to > flood.blocked.width * flood.blocked.height) return;
  for (let square = from, wasUnreached = false; square < to; square++) {
    const unreached = isUnreached(flood, square);
    if (unreached && !wasUnreached) flood.pending.push(square);
    wasUnreached = unreached;
  }
}

/** Fills sideways, and queues the rows above and below. Returns how many squares count. */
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
 * Steps only through sides, never corners. Returns how many squares it added; those in `skipped`
 * are filled too, but not counted.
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

/** A new grid. A start that is itself blocked adds nothing. */
export function reachable(blocked: BitGrid, starts: Iterable<number>): BitGrid {
  const reached = createBitGrid(blocked);
  for (const start of starts) floodInto(reached, blocked, start);
  return reached;
}
