// A collection of stored values of one kind. What cannot be read is kept, reported and never overwritten.
import type { ZodMiniType } from 'zod/mini';
import { notify } from '../notices.ts';
import { readEntries, withUnwritten, writeEntries, type Entry } from './database.ts';

export const RECORD_FORMAT = 1;

export interface Store<T> {
  /** Every readable value, by id, for a list. If the database does not answer the player is told, and the list is short. */
  all(): Promise<Map<string, T>>;
  /** Nothing means that nothing readable is stored. Throws an InputError if the database does not answer. */
  get(id: string): Promise<T | undefined>;
  /** Says whether that worked. */
  put(id: string, value: T): Promise<boolean>;
  remove(id: string): Promise<boolean>;
  /** For `write`. With no value it is a removal. */
  change(id: string, value?: T): Entry;
}

const unreadable = new Set<string>();

/** Nothing for a record that cannot be read, which is reported once and then guarded from writes. */
function unwrap<T>([key, record]: Entry, schema: ZodMiniType<T>): T | undefined {
  const { format, value } = (record ?? {}) as { format?: unknown; value?: unknown };
  const parsed = format === RECORD_FORMAT ? schema.safeParse(value) : undefined;
  if (parsed?.success) return parsed.data;
  if (unreadable.has(key)) return undefined;
  unreadable.add(key);
  const newer = typeof format === 'number' && format > RECORD_FORMAT;
  const cause = newer ? 'is from a newer Voltmaze' : 'is damaged';
  notify(`Stored data "${key}" ${cause} and cannot be read. It is kept as it is.`, 'error');
  return undefined;
}

/** As `writeEntries`, for changes from any stores, but it never replaces an unreadable record. */
export async function write(changes: readonly Entry[], notes = changes): Promise<boolean> {
  return !changes.some(([key]) => unreadable.has(key)) && writeEntries(changes, notes);
}

/** The readable values of a whole store, or only the one with that id. */
async function read<T>(name: string, schema: ZodMiniType<T>, id?: string): Promise<Map<string, T>> {
  const key = `${name}/${id ?? ''}`;
  const values = new Map<string, T>();
  const reading =
    id === undefined ? readEntries(key).catch(() => withUnwritten([], key)) : readEntries(key, key);
  for (const entry of await reading) {
    const value = unwrap(entry, schema);
    if (value !== undefined) values.set(entry[0].slice(name.length + 1), value);
  }
  return values;
}

/** Its name is the first part of each key, so it is part of the stored format. */
export function openStore<T>(name: string, schema: ZodMiniType<T>): Store<T> {
  const self: Store<T> = {
    all: () => read(name, schema),
    get: async (id) => (await read(name, schema, id)).get(id),
    put: (id, value) => write([self.change(id, value)]),
    remove: (id) => write([self.change(id)]),
    change: (id, value) => [
      `${name}/${id}`,
      value === undefined ? undefined : { format: RECORD_FORMAT, value },
    ],
  };
  return self;
}

/** An id that no other tab or device will make. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join('');
}
