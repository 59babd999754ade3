// Counting and finding the set bits of a 32-bit word.

export const WORD_BITS = 32;

/** A population count, with no loop or branch. */
export function bitCount(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** From 0, and -1 if none is set. `word & (word - 1)` clears that bit. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}
