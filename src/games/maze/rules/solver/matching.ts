// The cheapest way to give each row of a table a column of its own: the Hungarian method.

/** The working arrays, which are kept between calls. Index 0 stands for no row and no column. */
export class Matching {
  readonly #rowPrices: Float64Array;
  readonly #columnPrices: Float64Array;
  readonly #slack: Float64Array;
  readonly #rowOf: Int32Array;
  readonly #cameFrom: Int32Array;
  readonly #isUsed: Uint8Array;

  /** Takes the most columns that a table will have. */
  constructor(columns: number) {
    this.#rowPrices = new Float64Array(columns + 1);
    this.#columnPrices = new Float64Array(columns + 1);
    this.#slack = new Float64Array(columns + 1);
    this.#rowOf = new Int32Array(columns + 1);
    this.#cameFrom = new Int32Array(columns + 1);
    this.#isUsed = new Uint8Array(columns + 1);
  }

  /** The least total, where row r costs `rows[r][columns[c]]` in column c. There must be enough columns. */
  leastCost(rows: readonly Int32Array[], columns: readonly number[]): number {
    for (let i = 0; i <= columns.length; i++)
      this.#rowPrices[i] = this.#columnPrices[i] = this.#rowOf[i] = 0;
    for (let row = 1; row <= rows.length; row++) {
      this.#rowOf[0] = row;
      let column = this.#findFreeColumn(rows, columns);
      for (; column !== 0; column = this.#cameFrom[column])
        this.#rowOf[column] = this.#rowOf[this.#cameFrom[column]];
    }
    return 0 - this.#columnPrices[0];
  }

  /** Finds the cheapest chain of swaps that makes room for the new row, and returns the column where it ends. */
  // oxlint-disable-next-line max-lines-per-function -- the method's inner loop, whose steps share their sums
  #findFreeColumn(rows: readonly Int32Array[], columns: readonly number[]): number {
    const slack = this.#slack;
    const isUsed = this.#isUsed;
    for (let i = 0; i <= columns.length; i++) {
      slack[i] = Infinity;
      isUsed[i] = 0;
    }
    let column = 0;
    do {
      const row = this.#rowOf[column];
      let least = Infinity;
      let next = 0;
      isUsed[column] = 1;
      for (let i = 1; i <= columns.length; i++) {
        if (isUsed[i]) continue;
        const cost = rows[row - 1][columns[i - 1]] - this.#rowPrices[row] - this.#columnPrices[i];
        if (cost < slack[i]) this.#cameFrom[i] = column;
        slack[i] = Math.min(slack[i], cost);
        if (slack[i] < least) least = slack[(next = i)];
      }
      for (let i = 0; i <= columns.length; i++) {
        if (isUsed[i]) this.#rowPrices[this.#rowOf[i]] += least;
        (isUsed[i] ? this.#columnPrices : slack)[i] -= least;
      }
      column = next;
    } while (this.#rowOf[column] !== 0);
    return column;
  }
}
