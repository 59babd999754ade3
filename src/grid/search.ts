// Finding something in a long list that is only roughly in order.

/** An index below `length` that passes `test`, trying those nearest to `guess` first; -1 if none does. */
export function searchOutward(
  length: number,
  guess: number,
  test: (index: number) => boolean,
): number {
  const start = Math.max(0, Math.min(length - 1, Math.floor(guess)));
  for (let up = start, down = start - 1; up < length || down >= 0; up++, down--) {
    if (up < length && test(up)) return up;
    if (down >= 0 && test(down)) return down;
  }
  return -1;
}
