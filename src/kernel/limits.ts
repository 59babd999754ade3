// The sizes past which input is refused.

export const LIMITS = {
  fileBytes: 64 * 2 ** 20,
  boardSide: 4096,
  wallsAndRobots: 2_500_000,
  listItems: 1_000_000,
  nesting: 32,
  unpackedBytes: 128 * 2 ** 20,
  ticks: 10_000_000,
  shareLinkBytes: 64 * 2 ** 10,
  /** The most that a level may set lives, hp, damage or points to. */
  amount: 1_000_000,
  /** The memory that one run's checkpoints may take. */
  historyBytes: 64 * 2 ** 20,
} as const;

/** As "1,000,000", whatever the user's locale. */
export function formatNumber(count: number | bigint): string {
  return count.toLocaleString('en-US');
}

/** As "1 move" or "1,200 moves". */
export function formatCount(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}
