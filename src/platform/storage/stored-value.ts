// One value that is kept between visits, and that components can read like a signal.
import { signal, type Signal } from '@preact/signals';
import type { ZodMiniType } from 'zod/mini';
import { mergeProgress } from './merge-progress.ts';
import { openStore, write, type Store } from './store.ts';

export const VALUES_STORE = 'kept';

export interface StoredValue<T> {
  readonly value: T;
  /** Settles after the first try at reading the stored value. */
  readonly ready: Promise<void>;
  /** Changes the value at once, and says later whether it was stored. */
  set(value: T): Promise<boolean>;
}

/** Joins a later value to an earlier one that it was made without. */
type Merge<T> = (later: T, earlier: T) => T;

/** The id of this visit's unmerged values. Those of later visits sort after it. */
const VISIT = String(Date.now());

const readers = new Map<string, () => Promise<void>>();

/** Tells other tabs which value changed, so that none writes an old one back. Node's would keep it alive. */
const tabs = typeof window === 'undefined' ? undefined : new BroadcastChannel('voltmaze-kept');
tabs?.addEventListener('message', ({ data: key }: MessageEvent<string | null>) => {
  void (key === null ? readAll() : readers.get(key)?.());
});

/** Reads every stored value again. */
async function readAll(): Promise<void> {
  await Promise.all([...readers.values()].map((read) => read()));
}

/** Has every tab read its stored values again, after something else has written them. */
export function rereadStoredValues(): Promise<void> {
  tabs?.postMessage(null);
  return readAll();
}

/**
 * Until the stored value has been read, a change must not replace it. The change is then stored
 * beside it as unmerged, and the first read that works joins the two, in this visit or a later one.
 */
class KeptValue<T> implements StoredValue<T> {
  readonly ready: Promise<void>;
  readonly #current: Signal<T>;
  readonly #values: Store<T>;
  readonly #unmerged: Store<T>;
  #isRead = false;
  #changes = 0;

  /** Starts reading at once. */
  constructor(
    readonly key: string,
    schema: ZodMiniType<T>,
    initial: T,
    readonly merge: Merge<T>,
  ) {
    this.#current = signal(initial);
    this.#values = openStore(VALUES_STORE, schema);
    this.#unmerged = openStore(`unmerged/${key}`, schema);
    readers.set(key, () => this.#read().catch(() => void (this.#isRead = false)));
    this.ready = readers.get(key)!();
  }

  /** A component that reads it is drawn again when it changes. */
  get value(): T {
    return this.#current.value;
  }

  /** Writes at once, so that a tab that closes loses nothing. */
  async set(value: T): Promise<boolean> {
    this.#changes++;
    this.#current.value = value;
    if (!this.#isRead) return this.#unmerged.put(VISIT, value);
    const stored = await this.#values.put(this.key, value);
    tabs?.postMessage(this.key);
    return stored;
  }

  /** Takes up the stored value and any unmerged ones. A change made meanwhile starts it again. */
  async #read(): Promise<void> {
    const { key } = this;
    const before = this.#changes;
    const [stored, unmerged] = await Promise.all([this.#values.get(key), this.#unmerged.all()]);
    if (this.#changes !== before) return this.#read();
    const first = stored ?? this.#current.peek();
    const value = [...unmerged.values()].reduce((sum, later) => this.merge(later, sum), first);
    this.#isRead = true;
    this.#current.value = value;
    if (unmerged.size === 0) return;
    const removals = [...unmerged.keys()].map((id) => this.#unmerged.change(id));
    void write([this.#values.change(key, value), ...removals]).then(
      (done) => done && tabs?.postMessage(key),
    );
  }
}

/** It has its initial value until the stored one has been read, and follows changes in other tabs. */
export function storedValue<T>(
  key: string,
  schema: ZodMiniType<T>,
  initial: T,
  merge = mergeProgress as Merge<T>,
): StoredValue<T> {
  return new KeptValue(key, schema, initial, merge);
}
