// The packs that have been opened on this device. A pack's id comes from its levels.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import type { Pack, PackTitle } from '../../formats/pack.ts';
import type { LevelFile } from '../../kernel/game.ts';
import { requestPersistence } from '../../platform/storage/persist.ts';
import { openStore } from '../../platform/storage/store.ts';
import { checksumOf } from '../data/serialize.ts';

export interface StoredPack extends Pack {
  game: string;
  name: string;
}

const packSchema = z.object({
  game: z.string(),
  name: z.string(),
  author: z.optional(z.string()),
  levels: z.array(z.record(z.string(), z.unknown())).check(z.minLength(1)),
});

const stored = openStore<StoredPack>('packs', packSchema);

/** The titles of packs that are played without being stored, by id. */
const servedTitles = new Map<string, PackTitle>();

/** By id; nothing until `refreshPacks` has run. */
export const packs = signal<ReadonlyMap<string, StoredPack>>();

/** Reads the list again: another tab, or an import, may have changed it. */
export async function refreshPacks(): Promise<void> {
  packs.value = await stored.all();
}

/** Stores a pack, in place of any with the same levels. */
export async function storePack(pack: StoredPack): Promise<void> {
  requestPersistence();
  await stored.put(checksumOf(pack.levels), pack);
}

/** The wins in it stay, so they are there again if it is opened again. */
export async function removePack(id: string): Promise<void> {
  await stored.remove(id);
  await refreshPacks();
}

/** Names the levels that a server watches. They change with each save, so they are not stored. */
export function nameServedPack(levels: readonly LevelFile[], title: PackTitle): void {
  servedTitles.set(checksumOf(levels), title);
}

/** What the pack of these levels is called, as far as that is known. */
export function titleOf(levels: readonly LevelFile[]): PackTitle {
  const id = checksumOf(levels);
  return packs.peek()?.get(id) ?? servedTitles.get(id) ?? {};
}
