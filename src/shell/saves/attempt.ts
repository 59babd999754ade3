// A run of puzzles is an attempt at the one that it is on, and that puzzle's card goes on with it.
import type { Run } from '../../kernel/run.ts';
import { currentLevelKey, levelStart, puzzleIn } from '../puzzles/puzzle.ts';
import { restartsOf } from '../puzzles/restarts.ts';

export interface Attempt {
  /** The `levelKey` of the puzzle. */
  puzzle: string;
  /** Whether a move has been made in it, even one that was undone. */
  begun: boolean;
}

/** Nothing if the run has any level that is no puzzle: its save then holds a score and lives too. */
export function attemptOf(run: Run): Attempt | undefined {
  if (!run.plan.levels.every(puzzleIn)) return undefined;
  const begun = run.log.length > levelStart(run) || restartsOf(run).behind.length > 0;
  return { puzzle: currentLevelKey(run), begun };
}

/** Only an attempt with no move in it is ever replaced. */
export function replacesAttempt(latest: Attempt, earlier?: Attempt): boolean {
  return latest.puzzle === earlier?.puzzle && !earlier.begun;
}
