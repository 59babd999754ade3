// What an import writes. It only adds: nothing that is on the device is lost.
import type { Entry } from '../../platform/storage/database.ts';
import { combine } from './combine.ts';
import { checksumOf, toPlain } from './serialize.ts';

export interface Merge {
  changes: Entry[];
  /** How many things are new to the device, by the store that lists them. */
  added: Map<string, number>;
}

/** A store that holds the bulk of a thing, and the store that lists it under the same id. */
const LISTED_ON = new Map([
  ['runs', 'saves'],
  ['score-recordings', 'scores'],
]);

/** A save or a score is two records, which stay together under the key that lists them. */
function byThing(entries: readonly Entry[]): Map<string, Entry[]> {
  const things = new Map<string, Entry[]>();
  for (const entry of entries) {
    const name = entry[0].replace(/^[^/]*/, (store) => LISTED_ON.get(store) ?? store);
    things.set(name, [...(things.get(name) ?? []), entry]);
  }
  return things;
}

/** Equal for equal records, typed arrays included. */
function fingerprint(value: unknown): string {
  return checksumOf(toPlain(value));
}

/** A key that is free, or that holds the same, is no conflict. */
function conflicts(device: ReadonlyMap<string, unknown>, [key, record]: Entry): boolean {
  return device.has(key) && fingerprint(device.get(key)) !== fingerprint(record);
}

/** If their id is taken by something else, the records get the first of id~2, id~3… that is not. */
function missingRecords(device: ReadonlyMap<string, unknown>, thing: readonly Entry[]): Entry[] {
  let copy = thing;
  for (let number = 2; copy.some((entry) => conflicts(device, entry)); number++) {
    copy = thing.map(([key, record]) => [`${key}~${number}`, record]);
  }
  return copy.filter(([key]) => !device.has(key));
}

/** Settings and progress are combined. Anything else is added beside what is there. */
function changesFor(device: ReadonlyMap<string, unknown>, thing: readonly Entry[]): Entry[] {
  const [[key, record]] = thing;
  const both = combine(key, device.get(key), record);
  if (!both) return missingRecords(device, thing);
  return conflicts(device, [key, both]) ? [[key, both]] : [];
}

/** Merging the same entries a second time changes nothing. */
export function merge(stored: readonly Entry[], imported: readonly Entry[]): Merge {
  const device = new Map(stored);
  const result: Merge = { changes: [], added: new Map() };
  for (const [name, thing] of byThing(imported)) {
    const changes = changesFor(device, thing);
    const [store] = name.split('/');
    if (changes.length > 0) result.added.set(store, (result.added.get(store) ?? 0) + 1);
    for (const [key, record] of changes) device.set(key, record);
    result.changes.push(...changes);
  }
  return result;
}
