// A world as a short text, which is the same for two worlds only if their entities and values are.
// It leaves out the tick, the score and serial numbers. It is no hash: the world can be rebuilt from it.
import { columnsOf, fieldsOf } from '../columns.ts';
import type { Column } from '../components.ts';
import { copiedEntities, ROW_HEADER, type WorldCopy } from '../copy.ts';
import type { World } from '../world.ts';
import { packNumbers, unpackNumbers } from './pack-numbers.ts';
import { RowTable } from './row-table.ts';
import { sortTogether } from './sort-together.ts';

/** The columns of a mask that hold plain values, with a gap for each reference; and where those are. */
interface Layout {
  values: (Column | undefined)[];
  references: number[];
}

const AT_START = { tick: 0, status: 'playing' as const, score: 0, input: '', events: [] };

/**
 * A key lists the number of the `vars`, the count of entities, each entity's number in a table of rows
 * in rising order, and then a place and a rank for each reference from one entity to another.
 */
export class StateKeys {
  readonly #world: World;
  readonly #rows = new RowTable();
  readonly #varsNumbers = new Map<string, number>();
  readonly #vars: object[] = [];
  readonly #layouts = new WeakMap<Column[], Layout>();

  /** Takes the world that keys are made of. */
  constructor(world: World) {
    this.#world = world;
  }

  /** About how much memory the tables take. */
  get bytes(): number {
    return this.#rows.bytes;
  }

  /** The key of the world as it stands. */
  encode(): string {
    const eids = copiedEntities(this.#world);
    const numbers = eids.map((eid) => this.#rowNumber(eid));
    sortTogether(numbers, eids);
    return packNumbers([this.#varsNumber(), eids.length].concat(numbers, this.#references(eids)));
  }

  /** A copy of the world that had `key`, at tick 0 and numbered afresh. */
  decode(key: string): WorldCopy {
    const numbers = unpackNumbers(key);
    const [varsNumber, count] = numbers;
    const rows: number[] = [];
    for (let rank = 1; rank <= count; rank++) {
      const row = this.#rows.at(numbers[rank + 1]);
      rows.push(row[0], rank);
      for (let i = 1; i < row.length; i++) rows.push(row[i]);
    }
    for (let i = count + 2; i < numbers.length; i += 2) rows[numbers[i]] = numbers[i + 1];
    return { ...AT_START, nextSerial: count + 1, vars: this.#vars[varsNumber], rows };
  }

  /** The number of the world's `vars` among those seen. */
  #varsNumber(): number {
    const text = JSON.stringify(this.#world.vars);
    if (!this.#varsNumbers.has(text)) {
      this.#varsNumbers.set(text, this.#vars.push(JSON.parse(text) as object) - 1);
    }
    return this.#varsNumbers.get(text)!;
  }

  /** The layout of an entity's components. */
  #layoutOf(eid: number): Layout {
    const mask = this.#world.tables.masks[eid];
    const columns = columnsOf(this.#world, mask);
    let layout = this.#layouts.get(columns);
    if (layout) return layout;
    const fields = fieldsOf(this.#world.specs, mask);
    layout = {
      values: columns.map((column, i) => (fields[i].reference ? undefined : column)),
      references: fields.flatMap(({ reference }, i) => (reference ? i : [])),
    };
    this.#layouts.set(columns, layout);
    return layout;
  }

  /** The number of the row with an entity's mask and values, its references left at 0. */
  #rowNumber(eid: number): number {
    const row = [this.#world.tables.masks[eid]];
    for (const column of this.#layoutOf(eid).values) row.push(column ? column[eid] : 0);
    return this.#rows.numberOf(row);
  }

  /** For each reference from one of `eids` to another: its place in their rows, and the other's rank. */
  #references(eids: readonly number[]): number[] {
    const { serial, tables } = this.#world;
    const pairs: number[] = [];
    let place = 0;
    for (const eid of eids) {
      const { values, references } = this.#layoutOf(eid);
      for (const index of references) {
        const target = columnsOf(this.#world, tables.masks[eid])[index][eid];
        const rank = target && 1 + eids.findIndex((other) => serial[other] === target);
        if (rank > 0) pairs.push(place + ROW_HEADER + index, rank);
      }
      place += ROW_HEADER + values.length;
    }
    return pairs;
  }
}
