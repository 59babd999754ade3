// One value that is kept between visits, and that components can read like a signal.
import { signal } from '@preact/signals';
import type { ZodMiniType } from 'zod/mini';
import { openStore } from './store.ts';

export const VALUES_STORE = 'kept';

export interface StoredValue<T> {
  readonly value: T;
  /** Settles once the stored value has been read. */
  readonly ready: Promise<void>;
  /** Changes the value at once, and says later whether it was stored. */
  set(value: T): Promise<boolean>;
}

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

/** Has every tab read its stored values again, after an import. */
export function rereadStoredValues(): Promise<void> {
  tabs?.postMessage(null);
  return readAll();
}

/** It has its initial value until the stored one has been read, and follows changes in other tabs. */
// oxlint-disable-next-line max-lines-per-function -- one object, whose parts share their state
export function storedValue<T>(key: string, schema: ZodMiniType<T>, initial: T): StoredValue<T> {
  const values = openStore(VALUES_STORE, schema);
  const current = signal(initial);
  let changes = 0;
  readers.set(key, async () => {
    const before = changes;
    const stored = await values.get(key);
    if (stored !== undefined && changes === before) current.value = stored;
  });
  const ready = readers.get(key)!();
  return {
    ready,
    get value() {
      return current.value;
    },
    async set(value) {
      changes++;
      current.value = value;
      await ready;
      const stored = await values.put(key, value);
      tabs?.postMessage(key);
      return stored;
    },
  };
}
