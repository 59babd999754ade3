// The Daily in words: whether a run counts, the time to the next, and the result to copy.
import { isDaily, minutesToNextDay } from '../../formats/leaderboard.ts';
import type { Message } from '../../ui/messages.ts';
import type { Session } from '../play/session.ts';
import { isPractice, streakIn, withStreak } from './daily.ts';
import { expiryWarning, isRanked } from './eligibility.ts';

/** Such as "9h 05m". */
export function timeToNextDay(): string {
  const minutes = minutesToNextDay();
  return `${Math.floor(minutes / 60)}h ${String(minutes % 60).padStart(2, '0')}m`;
}

/** What a player is told as a Daily begins: whether this run counts. Nothing in any other mode. */
export function dailyMessage(session: Session): Message | undefined {
  const { run, driver } = session;
  if (driver !== 'player' || !isDaily(run.game, run.plan.mode)) return undefined;
  const expired = expiryWarning(run);
  if (expired) return { id: 'daily', text: expired, tone: 'warning' };
  if (run.world.levelNumber > run.plan.start) return undefined;
  const brief = { id: 'daily', turns: 3 };
  if (isPractice(session))
    return { ...brief, text: 'Practice: only the first run that you finished on this day ranks.' };
  const text = 'The Daily: the first run that you finish ranks. Later ones are practice.';
  return isRanked(session) ? { ...brief, text } : undefined;
}

/** The game's result to copy. A Daily's also says that it was practice, or else gives the streak. */
export function resultToShare(session: Session, result: string): string {
  const { game, plan } = session.run;
  if (session.driver !== 'player') return result;
  if (isPractice(session)) return `${result}\nPractice`;
  return withStreak(result, streakIn(game, plan.mode));
}
