// Numbering the rows of entities, so that equal ones get one number. A search meets the same few again and again.
import type { Archetype } from '../archetypes.ts';
import type { Column } from '../components.ts';
import { hasValues, ROW_HEADER, type Rows } from '../copy.ts';

/** What a row costs beside its values: an array, and an entry in a Map. */
const ROW_BYTES = 120;

export class RowTable {
  /** Each as in a copy of the world, with 0 for its serial number. */
  readonly rows: Rows[] = [];
  readonly #byHash = new Map<number, number>();
  /** About how much memory it takes. */
  bytes = 0;

  /** Whether the row with this number is the entity's. */
  fits(number: number, { id }: Archetype, columns: readonly Column[], eid: number): boolean {
    const row = this.rows[number];
    return row[0] === id && hasValues(columns, eid, row, ROW_HEADER);
  }

  /** A new row is kept, and gets the next number. The hash only says where to start looking. */
  numberOf(archetype: Archetype, columns: readonly Column[], eid: number): number {
    let hash = archetype.id;
    for (let i = 0; i < columns.length; i++)
      hash = Math.imul(hash + (columns[i][eid] | 0), 0x2c1b3c6d) >> 2;
    for (let number; (number = this.#byHash.get(hash)) !== undefined; hash++) {
      if (this.fits(number, archetype, columns, eid)) return number;
    }
    this.bytes += ROW_BYTES + 8 * columns.length;
    this.#byHash.set(hash, this.rows.length);
    return this.rows.push([archetype.id, 0, ...columns.map((column) => column[eid])]) - 1;
  }
}
