// The furthest level of the campaign that the player has reached.
import * as z from 'zod';
import { kept } from '../../../platform/storage/kept.ts';
import type { Play } from '../../../ui/game-view.ts';

export const reached = kept('shooter/reached', z.int().min(1), 1);

/** Unlocks the level that `play` is on, and the next once it is won, if a player is flying the campaign. */
export async function noteProgress({ run, driver }: Play): Promise<void> {
  const level = run.world.levelNumber + Number(run.world.status === 'won');
  if (driver !== 'player' || run.plan.mode !== 'campaign') return;
  await reached.ready;
  if (level > reached.value) await reached.set(level);
}
