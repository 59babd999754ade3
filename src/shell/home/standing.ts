// Where the player stands in a mode, in a few words for its card.
import { formatNumber } from '../../kernel/limits.ts';
import type { FeaturedMode, Shell } from '../../ui/game-view.ts';
import { bests, refreshBests } from '../packs/bests.ts';
import { progressIn, solvedCount } from '../packs/progress.ts';
import { streakIn, todaysRun } from '../ranking/daily.ts';
import { timeToNextDay } from '../ranking/daily-words.ts';
import { scoresIn } from '../ranking/device.ts';
import { savedRunFor } from '../saves/offer.ts';

/** How many of a mode's levels have been won. */
async function solvedIn({ game, levels }: Shell, mode: string): Promise<string> {
  await refreshBests();
  const progress = progressIn(game.id, levels[mode], bests.peek());
  return `${solvedCount(progress)} of ${progress.length} solved`;
}

/** The levels solved in a mode with a picker. In any other, the best score and how far a saved run is. */
export async function standingIn(shell: Shell, { mode, picker }: FeaturedMode): Promise<string> {
  if (picker) return solvedIn(shell, mode);
  const best = (await scoresIn(shell.game.id, mode)).at(0)?.standing[0];
  // A summary reads "Campaign, level 3, 120 points".
  const place = savedRunFor(shell, { mode })?.summary.split(', ')[1];
  const parts = [place && `Saved in ${place}`, best !== undefined && `Best ${formatNumber(best)}`];
  return parts.filter(Boolean).join(' · ') || 'No score yet';
}

/** Whether today's run is still to play, or else its score; and the streak and the time to the next. */
export function dailyStanding(shell: Shell, mode: string): { about: string; standing: string } {
  const today = todaysRun(shell, mode);
  const streak = streakIn(shell.game, mode);
  const about = today ? `Scored ${formatNumber(today.score)}` : 'One ranked run';
  const time = `${today ? 'Next' : 'Ends'} in ${timeToNextDay()}`;
  return { about, standing: streak > 0 ? `${time}\n${streak}-day streak` : time };
}
