// Choosing squares at random, each as likely as any other.
import { roll, rollBelow } from '../kernel/random.ts';
import { add, count, createBitGrid, forEachSquare, has, nth, type BitGrid } from './bit-grid.ts';

/** One of the set's squares, fixed by the key; -1 if it is empty. */
export function pickSquare(grid: BitGrid, key: number): number {
  return nth(grid, rollBelow(count(grid), key));
}

/** -1 if no square passes. It guesses first, since a large board is far too slow to search on every turn. */
export function pickSquareWhere(
  grid: BitGrid,
  key: number,
  test: (square: number) => boolean,
): number {
  const area = grid.width * grid.height;
  for (let attempt = 1; attempt < 32 + area / 64; attempt++) {
    const square = rollBelow(area, key, attempt);
    if (has(grid, square) && test(square)) return square;
  }
  const passed = createBitGrid(grid);
  forEachSquare(grid, (square) => test(square) && add(passed, square));
  return pickSquare(passed, key);
}

/** Selection sampling, in one pass. It takes every square if there are too few, and returns how many it took. */
export function pickSquares(grid: BitGrid, wanted: number, key: number, chosen: BitGrid): number {
  let unseen = count(grid);
  let taken = 0;
  forEachSquare(grid, (square) => {
    if (roll(key, square) * unseen-- >= wanted - taken) return;
    add(chosen, square);
    taken++;
  });
  return taken;
}
