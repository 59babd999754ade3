// Finding something in a long list that is only roughly in order.
import { clamp } from '../../../src/grid/square.ts';

/** An index below `length` that passes `test`, trying those nearest to `guess` first; -1 if none does. */
export function searchOutward(
  length: number,
  guess: number,
  test: (index: number) => boolean,
): number {
  const start = clamp(Math.floor(guess), 0, length - 1);
  for (let up = start, down = start - 1; up < length || down >= 0; up++, down--) {
    if (up < length && test(up)) return up;
    if (down >= 0 && test(down)) return down;
  }
  return -1;
}
