// What tells one save or draft from another for its player, whatever its id and whenever it was last opened.
import { isObject } from '../../formats/json-values.ts';
import type { Entry } from '../../platform/storage/database.ts';
import { labelSchema, saveSchema } from '../saves/schema.ts';
import { valueIn } from './combine.ts';
import { checksumOf } from './serialize.ts';

/** The game and the moves made in it. Nothing if the records are unreadable. */
function saveContent(label: unknown, run: unknown): object | undefined {
  const stored = saveSchema.safeParse(run).data;
  const latest = labelSchema.safeParse(label).data?.latest ?? stored;
  if (!latest) return undefined;
  const { game, mode, seed, start, inputs, levels = stored?.recording.levels } = latest.recording;
  return [game, mode, seed, start, levels ?? [], inputs, latest.undone ?? []];
}

/** The same for two copies of one save or draft. Nothing for any other kind of thing. */
export function contentOf(thing: readonly Entry[]): string | undefined {
  const values = new Map(thing.map(([key, record]) => [key.split('/')[0], valueIn(record)]));
  const draft = values.get('drafts');
  if (isObject(draft)) return checksumOf({ ...draft, savedAt: 0 });
  const save = values.has('saves') && saveContent(values.get('saves'), values.get('runs'));
  return save ? checksumOf(save) : undefined;
}
