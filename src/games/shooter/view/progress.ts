// What is kept of a player's campaign: the furthest level reached, and the run as of its last level's end.
import * as z from 'zod/mini';
import { storedValue } from '../../../platform/storage/stored-value.ts';
import type { Play } from '../../../ui/game-view.ts';

export const reached = storedValue('shooter/reached', z.int().check(z.minimum(1)), 1);

/** Unlocks the campaign's present level. At its end, stores the run, and unlocks the next if it is won. */
export async function recordProgress(play: Play): Promise<void> {
  const { world, plan } = play.run;
  const level = world.levelNumber + Number(world.status === 'won');
  if (play.driver !== 'player' || plan.mode !== 'campaign') return;
  if (world.status !== 'playing') void play.save();
  await reached.ready;
  if (level > reached.value) await reached.set(level);
}
