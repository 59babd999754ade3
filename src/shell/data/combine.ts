// Two versions of a value that a device has only one of: its settings, and its progress in each game.
import { isObject } from '../../formats/json-values.ts';
import { settingsSchema, type Settings } from '../../platform/settings.ts';
import { VALUES_STORE } from '../../platform/storage/stored-value.ts';
import { RECORD_FORMAT } from '../../platform/storage/store.ts';

export const SETTINGS_KEY = `${VALUES_STORE}/settings`;

/** Nothing for a record of another release's format. */
function valueIn(record: unknown): unknown {
  return isObject(record) && record.format === RECORD_FORMAT ? record.value : undefined;
}

/** Nothing if the record is damaged, or from a newer release. */
export function settingsIn(record: unknown): Settings | undefined {
  return settingsSchema.safeParse(valueIn(record)).data;
}

/** A setting that this device has left at its default takes the imported value. */
function mergeSettings(mine: Settings, theirs: Settings): Settings {
  const defaults: Record<string, unknown> = settingsSchema.parse({});
  const chosen = Object.entries(mine).filter(([key, value]) => value !== defaults[key]);
  return {
    ...theirs,
    ...Object.fromEntries(chosen),
    options: { ...theirs.options, ...mine.options },
    keys: { ...theirs.keys, ...mine.keys },
  };
}

/** A count that is too large for a number is stored in digits. */
function isCount(value: unknown): value is string {
  return typeof value === 'string' && /^\d+$/.test(value);
}

/** Two objects whose words differ are about different things, and the device's own stays. */
function mergeProgressByKey(
  mine: Record<string, unknown>,
  theirs: Record<string, unknown>,
): unknown {
  const both = Object.entries({ ...theirs, ...mine });
  const words = both.filter(([, value]) => typeof value === 'string' && !isCount(value));
  if (words.some(([key]) => mine[key] !== theirs[key])) return mine;
  return Object.fromEntries(both.map(([key, value]) => [key, mergeProgress(value, theirs[key])]));
}

/** Takes the greater of each count, and all that either list has. */
function mergeProgress(mine: unknown, theirs: unknown): unknown {
  if (typeof mine === 'number' && typeof theirs === 'number') return Math.max(mine, theirs);
  if (isCount(mine) && isCount(theirs)) return BigInt(theirs) > BigInt(mine) ? theirs : mine;
  if (Array.isArray(mine) && Array.isArray(theirs)) return [...new Set([...mine, ...theirs])];
  if (isObject(mine) && isObject(theirs)) return mergeProgressByKey(mine, theirs);
  return mine === '' && typeof theirs === 'string' ? theirs : mine;
}

/** Nothing if the key is not that of such a value, or if either record is unreadable. */
export function combine(key: string, mine: unknown, theirs: unknown): object | undefined {
  if (key === SETTINGS_KEY) {
    const own = settingsIn(mine);
    const other = settingsIn(theirs);
    return own && other && { format: RECORD_FORMAT, value: mergeSettings(own, other) };
  }
  const [own, other] = [mine, theirs].map(valueIn);
  if (!key.startsWith(`${VALUES_STORE}/`) || own === undefined || other === undefined)
    return undefined;
  return { format: RECORD_FORMAT, value: mergeProgress(own, other) };
}
