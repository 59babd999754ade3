// Asking before a hint or an undo costs a run its ranking.
import { ask } from '../../ui/question.tsx';
import { expiryWarning, isRanked } from '../ranking/eligibility.ts';
import type { Session } from './session.ts';

const QUESTIONS = {
  hint: {
    title: 'Use a hint?',
    text: 'A hint makes this run unranked. After the first, hints come at once.',
    no: 'Play on without',
    yes: 'Show the hint',
  },
  undo: {
    title: 'Use undo?',
    text: 'Undo makes this run unranked. After the first time, it acts at once.',
    no: 'Keep it ranked',
    yes: 'Undo the move',
  },
};

/** Gives the help at once if the run has no ranking to lose, and otherwise only if the player agrees. */
export function assist(session: Session, kind: keyof typeof QUESTIONS, give: () => void): void {
  if (isRanked(session) && !expiryWarning(session.run)) ask({ ...QUESTIONS[kind], onYes: give });
  else give();
}
