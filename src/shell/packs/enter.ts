// Where a player begins in a pack that has just been opened.
import type { LevelFile } from '../../kernel/game.ts';
import type { Shell } from '../../ui/game-view.ts';
import { launch } from '../launch.ts';
import { savedRunFor } from '../saves/offer.ts';
import { refreshSaves } from '../saves/saves.ts';
import { bests, refreshBests } from './bests.ts';
import { hasPicker, showPicker } from './navigation.ts';
import { progressIn, solvedCount } from './progress.ts';

/** Shows the picker of a pack that has been begun, and else plays its first level. Returns whether it played. */
export async function enterPack(shell: Shell, levels: readonly LevelFile[]): Promise<boolean> {
  await Promise.all([refreshBests(), refreshSaves()]);
  const list = { mode: 'custom', levels };
  const isSaved = levels.some((_, index) => savedRunFor(shell, { ...list, level: index + 1 }));
  const begun = isSaved || solvedCount(progressIn(shell.game.id, levels, bests.peek())) > 0;
  const picks = begun && hasPicker(list);
  if (picks) showPicker(shell, list);
  else await launch(shell, list);
  return !picks;
}
