// What an import writes. It only adds: nothing that is on the device is lost.
import { isObject } from '../../formats/json-values.ts';
import type { Entry } from '../../platform/storage/database.ts';
import { VALUES_STORE } from '../../platform/storage/stored-value.ts';
import { combine, valueIn } from './combine.ts';
import { contentOf } from './content.ts';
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

/** What the device has only one of is combined. Anything else is added beside what is there. */
function changesFor(device: ReadonlyMap<string, unknown>, thing: readonly Entry[]): Entry[] {
  const combined = thing.map(([key, record]): Entry => [
    key,
    device.has(key) ? combine(key, device.get(key), record) : record,
  ]);
  if (combined.some(([, record]) => record === undefined)) return missingRecords(device, thing);
  return combined.filter((entry) => !device.has(entry[0]) || conflicts(device, entry));
}

/** Whether it is a score that waited for the server at the time of the export, and has been sent since. */
function isSentSince(device: ReadonlyMap<string, unknown>, name: string): boolean {
  const score = name.startsWith('outbox/') && valueIn(device.get(name.replace('outbox', 'scores')));
  return isObject(score) && score.sent === true;
}

/** The `contentOf` each save and draft among the entries. */
function contentsOf(entries: readonly Entry[]): Set<string> {
  return new Set([...byThing(entries).values()].flatMap((thing) => contentOf(thing) ?? []));
}

/** Merging the same entries a second time changes nothing. */
export function merge(stored: readonly Entry[], imported: readonly Entry[]): Merge {
  const device = new Map(stored.map(([key, record]) => [key, record]));
  const contents = contentsOf(stored);
  const result: Merge = { changes: [], added: new Map() };
  for (const [name, thing] of byThing(imported)) {
    if (contents.has(contentOf(thing) ?? '') || isSentSince(device, name)) continue;
    const changes = changesFor(device, thing);
    const [store] = name.split('/');
    const isNew = changes.some(([key]) => store === VALUES_STORE || !device.has(key));
    if (isNew) result.added.set(store, (result.added.get(store) ?? 0) + 1);
    for (const [key, record] of changes) device.set(key, record);
    result.changes.push(...changes);
  }
  return result;
}
