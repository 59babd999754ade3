// Numbering lists of numbers, so that equal lists get one number. A search meets the same few again and again.

/** What a row costs beside its values: an array, and an entry in a Map. */
const ROW_BYTES = 120;

/** Whether two lists hold the same numbers. */
function equal(a: readonly number[], b: readonly number[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

export class RowTable {
  readonly #rows: (readonly number[])[] = [];
  readonly #byHash = new Map<number, number>();
  /** About how much memory it takes. */
  bytes = 0;

  /** Undoes `numberOf`. The row is the table's own, not a copy. */
  at(number: number): readonly number[] {
    return this.#rows[number];
  }

  /** A new row is kept, and gets the next number. The hash only says where to start looking. */
  numberOf(row: readonly number[]): number {
    let hash = 0;
    for (const value of row) hash = Math.imul(hash + (value | 0), 0x2c1b3c6d) >> 2;
    for (; ; hash++) {
      const number = this.#byHash.get(hash);
      if (number === undefined) break;
      if (equal(this.#rows[number], row)) return number;
    }
    this.bytes += ROW_BYTES + 8 * row.length;
    this.#byHash.set(hash, this.#rows.length);
    return this.#rows.push(row) - 1;
  }
}
