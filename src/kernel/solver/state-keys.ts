// A world as a short list of numbers, which is the same for two worlds only if their entities and values are.
// It leaves out the scenery, the tick, the score and serial numbers. It is no hash: it can be put back.
import type { Archetype } from '../archetypes.ts';
import { columnsFor, columnsOf, fieldsOf } from '../columns.ts';
import { changeableEntities, cloneJson, writeRow } from '../copy.ts';
import type { IndexUpdates } from '../game.ts';
import { archetypeOf, removeEntity } from '../tables.ts';
import type { World } from '../world.ts';
import { RowTable } from './row-table.ts';
import { sortTogether } from './sort-together.ts';

/** A field of an entity that held another's serial number. */
interface Reference {
  eid: number;
  column: number;
  serial: number;
}

/** The numbers in a key before those of its rows. */
const HEADER = 2;

/**
 * A key lists the number of the `vars`, the count of entities, and each entity's number in a table of
 * rows, in rising order. Then, for each reference, it has the holder's place, the column and the other's place.
 */
export class StateKeys {
  readonly #world: World;
  readonly #index: IndexUpdates<World> | undefined;
  readonly #live: readonly number[];
  readonly #table = new RowTable();
  readonly #varsNumbers = new Map<string, number>();
  readonly #vars: object[] = [];
  /** By archetype, the columns that hold references. */
  readonly #referring: (number[] | undefined)[] = [];
  /** By entity id, the row that it last had. Most entities still have it. */
  readonly #lastRows: number[] = [];
  /** The world as it was last read: its key, and the entity of each row there. */
  #key: number[] = [0, 0];
  #eids: number[] = [];

  /** Takes the world that keys are made of, and what keeps its indexes true. */
  constructor(world: World, index?: IndexUpdates<World>) {
    this.#world = world;
    this.#index = index;
    this.#live = changeableEntities(world);
  }

  /** About how much memory the tables take. */
  get bytes(): number {
    return this.#table.bytes;
  }

  /** The key of the world as it stands. It clears the references, so only `write` may follow. */
  read(): readonly number[] {
    const references: Reference[] = [];
    const eids = [0, 0];
    const key = [this.#varsNumber(), this.#live.length];
    for (const eid of this.#live) {
      eids.push(eid);
      key.push(this.#rowNumber(eid, references));
    }
    sortTogether(key, eids, HEADER);
    this.#eids = eids;
    if (references.length > 0) key.push(...this.#places(references));
    return (this.#key = key);
  }

  /** Puts a key's state into the world, which must be as `read` left it. Only what differs is written. */
  write(key: readonly number[]): void {
    const world = this.#world;
    const eids = this.#writeRows(key);
    if (key[0] !== this.#key[0]) world.vars = cloneJson(this.#vars[key[0]]);
    for (let at = HEADER + key[1]; at < key.length; at += 3) {
      const holder = eids[key[at]];
      const columns = columnsFor(world, holder);
      columns[key[at + 1]][holder] = world.serial[eids[key[at + 2]]];
    }
    world.status = 'playing';
    this.#key[0] = key[0];
  }

  /** Both keys are sorted, so one pass finds the rows that they share. Returns the entity of each of the key's rows. */
  // oxlint-disable-next-line max-lines-per-function -- one merge, and the hottest loop of a search
  #writeRows(key: readonly number[]): number[] {
    const old = this.#key;
    const oldEnd = HEADER + old[1];
    const eids = [0, 0];
    const spare: number[] = [];
    let from = HEADER;
    for (let at = HEADER; at < HEADER + key[1]; at++) {
      while (from < oldEnd && old[from] < key[at]) spare.push(this.#eids[from++]);
      eids.push(from < oldEnd && old[from] === key[at] ? this.#eids[from++] : 0);
    }
    while (from < oldEnd) spare.push(this.#eids[from++]);
    for (let at = HEADER; at < eids.length; at++) eids[at] ||= this.#writeRow(spare, key[at]);
    for (const eid of spare) {
      this.#index?.remove(this.#world, eid);
      removeEntity(this.#world, eid);
    }
    return eids;
  }

  /** Gives a row to a spare entity with its components, which keeps its serial number; or else to a new one. */
  #writeRow(spares: number[], number: number): number {
    const world = this.#world;
    const row = this.#table.rows[number];
    let at = spares.length - 1;
    while (at >= 0 && archetypeOf(world.tables, spares[at]).id !== row[0]) at--;
    const spare = at < 0 ? 0 : spares[at];
    if (at >= 0) spares[at] = spares[spares.length - 1];
    if (at >= 0) spares.pop();
    row[1] = spare ? world.serial[spare] : world.nextSerial++;
    const eid = writeRow(world, spare, row, 0, this.#index);
    this.#lastRows[eid] = number;
    return eid;
  }

  /** The number of the world's `vars` among those seen. Most ticks leave them as they were. */
  #varsNumber(): number {
    if (matches(this.#world.vars, this.#vars[this.#key[0]])) return this.#key[0];
    const text = JSON.stringify(this.#world.vars);
    const number = this.#varsNumbers.get(text) ?? this.#vars.push(JSON.parse(text) as object) - 1;
    if (number === this.#varsNumbers.size) this.#varsNumbers.set(text, number);
    return number;
  }

  /** The columns of an archetype that hold references. */
  #referringColumns(archetype: Archetype): number[] {
    const fields = fieldsOf(this.#world.specs, archetype);
    return fields.flatMap(({ reference }, column) => (reference ? column : []));
  }

  /** The number of an entity's row. Its references are first moved to the list. */
  #rowNumber(eid: number, references: Reference[]): number {
    const archetype = archetypeOf(this.#world.tables, eid);
    const columns = columnsOf(this.#world, archetype);
    for (const column of (this.#referring[archetype.id] ??= this.#referringColumns(archetype))) {
      if (columns[column][eid] !== 0)
        references.push({ eid, column, serial: columns[column][eid] });
      columns[column][eid] = 0;
    }
    const last = this.#lastRows[eid];
    if (last !== undefined && this.#table.fits(last, archetype, columns, eid)) return last;
    return (this.#lastRows[eid] = this.#table.numberOf(archetype, columns, eid));
  }

  /** The end of a key. A reference to scenery, or to an entity that has gone, is dropped. */
  #places(references: readonly Reference[]): number[] {
    const { serial } = this.#world;
    const triples = references.map((reference) => {
      const other = this.#eids.findIndex((eid) => eid !== 0 && serial[eid] === reference.serial);
      return [this.#eids.indexOf(reference.eid), reference.column, other];
    });
    return triples
      .filter(([, , other]) => other >= 0)
      .sort((a, b) => a[0] - b[0])
      .flat();
  }
}

/** Whether two values of plain JSON are equal. */
function matches(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const first = a as Record<string, unknown>;
  const second = b as Record<string, unknown>;
  let unmatched = 0;
  for (const key in first) {
    if (first[key] !== second[key] && !matches(first[key], second[key])) return false;
    unmatched++;
  }
  for (const _ in second) unmatched--;
  return unmatched === 0 && Array.isArray(a) === Array.isArray(b);
}
