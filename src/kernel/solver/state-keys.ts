// A world as a short text, which is the same for two worlds only if their entities and values are.
// It leaves out the tick, the score and serial numbers. It is no hash: the world can be rebuilt from it.
import type { Archetype } from '../archetypes.ts';
import { columnsOf, fieldsOf } from '../columns.ts';
import type { Column } from '../components.ts';
import { copiedEntities, ROW_HEADER, type WorldCopy } from '../copy.ts';
import { archetypeOf } from '../tables.ts';
import type { World } from '../world.ts';
import { packNumbers, unpackNumbers } from './pack-numbers.ts';
import { RowTable } from './row-table.ts';
import { sortTogether } from './sort-together.ts';

/** The columns of an archetype, and which of them refer to other entities. */
interface Layout {
  columns: Column[];
  references: number[];
}

/** An entity id's layout and row when a key was last made. Most entities are as they were then. */
interface Latest extends Layout {
  row: readonly number[];
  number: number;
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
  /** The number of the `vars` that were last decoded. Most ticks leave them as they are. */
  #decodedVars = 0;
  readonly #layouts = new WeakMap<Column[], Layout>();
  readonly #latest: Latest[] = [];
  /** Stores are replaced as they grow, all at once. */
  #store: Column | undefined;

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
    if (this.#store !== this.#world.serial) this.#latest.length = 0;
    this.#store = this.#world.serial;
    const eids = copiedEntities(this.#world);
    const numbers = eids.map((eid) => this.#rowNumber(eid));
    sortTogether(numbers, eids);
    return packNumbers([this.#varsNumber(), eids.length].concat(numbers, this.#references(eids)));
  }

  /** The copy is at tick 0, and its entities are numbered afresh. */
  decode(key: string): WorldCopy {
    const numbers = unpackNumbers(key);
    const [varsNumber, count] = numbers;
    this.#decodedVars = varsNumber;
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
    if (matches(this.#world.vars, this.#vars[this.#decodedVars])) return this.#decodedVars;
    const text = JSON.stringify(this.#world.vars);
    const number = this.#varsNumbers.get(text) ?? this.#vars.push(JSON.parse(text) as object) - 1;
    if (number === this.#varsNumbers.size) this.#varsNumbers.set(text, number);
    return number;
  }

  /** Worked out once for each archetype. */
  #layoutOf(archetype: Archetype): Layout {
    const columns = columnsOf(this.#world, archetype);
    if (!this.#layouts.has(columns)) {
      const fields = fieldsOf(this.#world.specs, archetype);
      const references = fields.flatMap(({ reference }, i) => (reference ? i : []));
      this.#layouts.set(columns, { columns, references });
    }
    return this.#layouts.get(columns)!;
  }

  /** The number of the row with an entity's archetype and values, its references left at 0. */
  #rowNumber(eid: number): number {
    const archetype = archetypeOf(this.#world.tables, eid);
    const latest: Latest | undefined = this.#latest[eid];
    const isAlike = latest?.row[0] === archetype.id;
    if (isAlike && isUnchanged(latest, eid)) return latest.number;
    const { columns, references } = isAlike ? latest : this.#layoutOf(archetype);
    const row = [archetype.id];
    for (const column of columns) row.push(column[eid]);
    for (const index of references) row[1 + index] = 0;
    const number = this.#rows.numberOf(row);
    this.#latest[eid] = { columns, references, row, number };
    return number;
  }

  /** For each reference from one entity to another: its place in their rows, and the other's rank. */
  #references(eids: readonly number[]): number[] {
    const { serial } = this.#world;
    const pairs: number[] = [];
    let place = 0;
    for (const eid of eids) {
      const { columns, references } = this.#latest[eid];
      for (const index of references) {
        const target = columns[index][eid];
        const rank = target && 1 + eids.findIndex((other) => serial[other] === target);
        if (rank > 0) pairs.push(place + ROW_HEADER + index, rank);
      }
      place += ROW_HEADER + columns.length;
    }
    return pairs;
  }
}

/** Whether an entity still has the values of its latest row. */
function isUnchanged({ columns, row }: Latest, eid: number): boolean {
  for (let i = 0; i < columns.length; i++) if (columns[i][eid] !== row[i + 1]) return false;
  return true;
}

/** Whether two values of plain JSON are equal. */
function matches(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const first = a as Record<string, unknown>;
  const second = b as Record<string, unknown>;
  for (const key in first) if (!matches(first[key], second[key])) return false;
  for (const key in second) if (!(key in first)) return false;
  return Array.isArray(a) === Array.isArray(b);
}
