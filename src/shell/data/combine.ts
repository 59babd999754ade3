// Two versions of a thing that a device has only one of: its settings, its progress in a game, a score, a pack.
import { isObject } from '../../formats/json-values.ts';
import { mergeSettings, settingsSchema, type Settings } from '../../platform/settings.ts';
import { mergeProgress } from '../../platform/storage/merge-progress.ts';
import { VALUES_STORE } from '../../platform/storage/stored-value.ts';
import { RECORD_FORMAT } from '../../platform/storage/store.ts';

export const SETTINGS_KEY = `${VALUES_STORE}/settings`;

/** Nothing for a record of another release's format. */
export function valueIn(record: unknown): unknown {
  return isObject(record) && record.format === RECORD_FORMAT ? record.value : undefined;
}

/** Nothing if the record is damaged, or from a newer release. */
export function settingsIn(record: unknown): Settings | undefined {
  return settingsSchema.safeParse(valueIn(record)).data;
}

/** The same run keeps its name, or gains one, and stays sent. */
function mergeScores(mine: unknown, theirs: unknown): unknown {
  if (!isObject(mine) || !isObject(theirs)) return mine;
  return { ...mine, name: mine.name || theirs.name, ...(theirs.sent === true && { sent: true }) };
}

/** For the stores in which one id is one thing, however its record has changed: how two versions join. */
const MERGES = new Map<string, (mine: unknown, theirs: unknown) => unknown>([
  [VALUES_STORE, mergeProgress],
  ['scores', mergeScores],
  ['score-recordings', (mine) => mine],
  ['outbox', (mine) => mine],
  ['packs', (mine) => mine],
]);

/** Nothing if the key is not that of such a thing, or if either record is unreadable. */
export function combine(key: string, mine: unknown, theirs: unknown): object | undefined {
  if (key === SETTINGS_KEY) {
    const own = settingsIn(mine);
    const other = settingsIn(theirs);
    return own && other && { format: RECORD_FORMAT, value: mergeSettings(own, other) };
  }
  const [own, other] = [mine, theirs].map(valueIn);
  const merge = MERGES.get(key.split('/')[0]);
  if (!merge || own === undefined || other === undefined) return undefined;
  return { format: RECORD_FORMAT, value: merge(own, other) };
}
