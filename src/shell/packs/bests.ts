// The player's best win of each puzzle, and of each level of a pack.
// Each improvement is a record of its own that never changes, so tabs and imports cannot undo one another's.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import { requestPersistence } from '../../platform/storage/persist.ts';
import { openStore } from '../../platform/storage/store.ts';
import { isBetter, type Win } from './progress.ts';

const wins = openStore(
  'wins',
  z.object({ level: z.string(), turns: z.int(), hinted: z.boolean() }),
);

/** By `levelKey`. It is empty until `refreshBests` has run. */
export const bests = signal<ReadonlyMap<string, Win>>(new Map());

/** Keeps the better of each win and the best that is known for its level. */
function mergeBests(found: Iterable<Win & { level: string }>): void {
  const best = new Map(bests.peek());
  for (const win of found) if (isBetter(win, best.get(win.level))) best.set(win.level, win);
  bests.value = best;
}

/** Reads the stored wins, to which another tab or an import may have added. */
export async function refreshBests(): Promise<void> {
  mergeBests((await wins.all()).values());
}

/** Stores a win of the level with this key, if it is the best so far. */
export function recordWin(level: string, { turns, hinted }: Win): void {
  const win = { level, turns, hinted };
  if (!isBetter(win, bests.peek().get(level))) return;
  mergeBests([win]);
  requestPersistence();
  void wins.put(`${level}-${turns}${hinted ? '-hinted' : ''}`, win);
}
