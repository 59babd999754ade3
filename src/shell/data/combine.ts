// Two versions of a value that a device has only one of: its settings, and its progress in each game.
import { isObject } from '../../formats/json.ts';
import { settingsSchema, type Settings } from '../../platform/settings.ts';
import { VALUES_STORE } from '../../platform/storage/stored-value.ts';
import { RECORD_FORMAT } from '../../platform/storage/store.ts';

export const SETTINGS_KEY = `${VALUES_STORE}/settings`;

/** The value in `record`, if it is one of this release's format. */
function valueIn(record: unknown): unknown {
  return isObject(record) && record.format === RECORD_FORMAT ? record.value : undefined;
}

/** The settings in `record`, if they can be read. */
export function settingsIn(record: unknown): Settings | undefined {
  return settingsSchema.safeParse(valueIn(record)).data;
}

/** The settings `mine`, with those of `theirs` wherever mine were never changed. */
function filledIn(mine: Settings, theirs: Settings): Settings {
  const defaults: Record<string, unknown> = settingsSchema.parse({});
  const chosen = Object.entries(mine).filter(([key, value]) => value !== defaults[key]);
  return {
    ...theirs,
    ...Object.fromEntries(chosen),
    options: { ...theirs.options, ...mine.options },
    keys: { ...theirs.keys, ...mine.keys },
  };
}

/** Whether `value` is a count too large for a number, written in digits. */
function isCount(value: unknown): value is string {
  return typeof value === 'string' && /^\d+$/.test(value);
}

/** The objects `mine` and `theirs` as one. If their words differ they are about two things, and mine stays. */
function furtherInEach(mine: Record<string, unknown>, theirs: Record<string, unknown>): unknown {
  const both = Object.entries({ ...theirs, ...mine });
  const words = both.filter(([, value]) => typeof value === 'string' && !isCount(value));
  if (words.some(([key]) => mine[key] !== theirs[key])) return mine;
  return Object.fromEntries(both.map(([key, value]) => [key, further(value, theirs[key])]));
}

/** The further progress of `mine` and `theirs`: the greater count, and all that either has seen. */
function further(mine: unknown, theirs: unknown): unknown {
  if (typeof mine === 'number' && typeof theirs === 'number') return Math.max(mine, theirs);
  if (isCount(mine) && isCount(theirs)) return BigInt(theirs) > BigInt(mine) ? theirs : mine;
  if (Array.isArray(mine) && Array.isArray(theirs)) return [...new Set([...mine, ...theirs])];
  if (isObject(mine) && isObject(theirs)) return furtherInEach(mine, theirs);
  return mine === '' && typeof theirs === 'string' ? theirs : mine;
}

/** One record for `key` from `mine` and `theirs`; nothing if it is not such a value, or either is unreadable. */
export function combine(key: string, mine: unknown, theirs: unknown): object | undefined {
  if (key === SETTINGS_KEY) {
    const own = settingsIn(mine);
    const other = settingsIn(theirs);
    return own && other && { format: RECORD_FORMAT, value: filledIn(own, other) };
  }
  const own = valueIn(mine);
  const other = valueIn(theirs);
  if (!key.startsWith(`${VALUES_STORE}/`) || own === undefined || other === undefined)
    return undefined;
  return { format: RECORD_FORMAT, value: further(own, other) };
}
