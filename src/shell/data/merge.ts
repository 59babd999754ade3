// What an import writes. It only adds: nothing that is on the device is lost.
import type { Entry } from '../../platform/storage/database.ts';
import { combine } from './combine.ts';
import { checksumOf, toPlain } from './plain.ts';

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

/** `entries` by the thing that they make up, which is named by the key that lists it. */
function byThing(entries: readonly Entry[]): Map<string, Entry[]> {
  const things = new Map<string, Entry[]>();
  for (const entry of entries) {
    const name = entry[0].replace(/^[^/]*/, (store) => LISTED_ON.get(store) ?? store);
    things.set(name, [...(things.get(name) ?? []), entry]);
  }
  return things;
}

/** A fingerprint of the stored `value`. */
function fingerprint(value: unknown): string {
  return checksumOf(toPlain(value));
}

/** Whether `device` has something else under the key of `entry`. */
function clashes(device: ReadonlyMap<string, unknown>, [key, record]: Entry): boolean {
  return device.has(key) && fingerprint(device.get(key)) !== fingerprint(record);
}

/** The records of `thing` that `device` lacks. If its id is taken, it gets the first of id~2, id~3… that is not. */
function lacking(device: ReadonlyMap<string, unknown>, thing: readonly Entry[]): Entry[] {
  let copy = thing;
  for (let number = 2; copy.some((entry) => clashes(device, entry)); number++) {
    copy = thing.map(([key, record]) => [`${key}~${number}`, record]);
  }
  return copy.filter(([key]) => !device.has(key));
}

/** What to write, so that `device` has `thing` as well as all that it has now. */
function changesFor(device: ReadonlyMap<string, unknown>, thing: readonly Entry[]): Entry[] {
  const [[key, record]] = thing;
  const both = combine(key, device.get(key), record);
  if (!both) return lacking(device, thing);
  return clashes(device, [key, both]) ? [[key, both]] : [];
}

/** The merge of the `imported` entries into those `stored`. Merging them a second time changes nothing. */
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
