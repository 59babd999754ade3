// Which runs on the screen count for a ranking.
import { unrankedReasons } from '../../kernel/state.ts';
import type { Session } from '../play/session.ts';

/** Why the run is unranked, each reason to follow "This run". The kernel cannot know which levels are shipped. */
export function whyUnranked({ run, arcade }: Session): string[] {
  const reasons = unrankedReasons(run);
  if (reasons.length > 0) return reasons;
  const shipped = JSON.stringify(run.plan.levels) === JSON.stringify(arcade.levels[run.plan.mode]);
  return shipped ? [] : ['is not on the shipped levels'];
}

/** Whether the run would enter a ranking if it ended now. */
export function isRanked(session: Session): boolean {
  return session.driver === 'player' && !session.testing && whyUnranked(session).length === 0;
}
