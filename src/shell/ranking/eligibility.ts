// Which runs on the screen count for a ranking.
import { sortedJson } from '../../formats/json-values.ts';
import { isDaily, openDays } from '../../formats/leaderboard.ts';
import { rankedAs } from '../../formats/redrawn-levels.ts';
import type { Run } from '../../kernel/run.ts';
import { unrankedReasons } from '../../kernel/state.ts';
import type { Session } from '../play/session.ts';
import { isPractice } from './daily.ts';

/** Why the run is unranked, each reason to follow "This run". The kernel cannot know which levels are shipped. */
export function whyUnranked(session: Session): string[] {
  const { run, shell } = session;
  if (isPractice(session)) return ["is practice, after the day's first"];
  const reasons = unrankedReasons(run);
  if (reasons.length > 0) return reasons;
  const played = sortedJson(rankedAs(run.game, run.plan.levels));
  const shipped = sortedJson(rankedAs(run.game, shell.levels[run.plan.mode] ?? []));
  return played === shipped ? [] : ['is not on the shipped levels'];
}

/** Whether the run would enter a ranking if it ended now. */
export function isRanked(session: Session): boolean {
  return session.driver === 'player' && !session.testing && whyUnranked(session).length === 0;
}

/** The seed, as in 20260131, if the run is a Daily. */
export function dayOf({ game, plan }: Run): number | undefined {
  return isDaily(game, plan.mode) ? plan.seed : undefined;
}

/** What to tell the player of a Daily that is too old to rank; nothing for any other run. */
export function expiryWarning(run: Run): string | undefined {
  const day = dayOf(run);
  if (day === undefined || day >= Math.min(...openDays())) return undefined;
  const date = String(day).replace(/^(\d{4})(\d\d)/, '$1-$2-');
  return `This Daily is from ${date}, so it cannot rank: only today's and yesterday's do.`;
}
