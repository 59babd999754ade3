// The eight ranks, by all the levels that a player has cleared.

export interface Rank {
  name: string;
  /** The levels that earn it. */
  from: bigint;
}

export const RANKS: readonly Rank[] = [
  { name: 'Bronze', from: 0n },
  { name: 'Silver', from: 10n },
  { name: 'Gold', from: 25n },
  { name: 'Platinum', from: 50n },
  { name: 'Diamond', from: 100n },
  { name: 'Ascended', from: 250n },
  { name: 'Godly', from: 500n },
  { name: 'Creators', from: 10n ** 35n - 1n },
];

/** The highest that has been earned. */
export function rankFor(cleared: bigint): Rank {
  return RANKS.findLast(({ from }) => from <= cleared) ?? RANKS[0];
}

/** Nothing at the top rank. */
export function nextRank(cleared: bigint): Rank | undefined {
  return RANKS.find(({ from }) => from > cleared);
}
