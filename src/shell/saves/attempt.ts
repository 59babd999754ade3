// A puzzle keeps one save: a new attempt at it takes the place of the one before.
import type { Run } from '../../kernel/run.ts';
import { currentLevelKey, levelStart, puzzleIn } from '../puzzles/puzzle.ts';

export interface Attempt {
  /** The `levelKey` of the puzzle. */
  puzzle: string;
  /** Whether a move has been made in it, even one that was undone. */
  begun: boolean;
}

/** Nothing if the run has any level that is no puzzle: its save then holds a score and lives too. */
export function attemptOf(run: Run): Attempt | undefined {
  if (!run.plan.levels.every(puzzleIn)) return undefined;
  const begun = run.log.length > levelStart(run);
  return { puzzle: currentLevelKey(run), begun };
}

/** Merely arriving at a puzzle never costs the moves of an earlier attempt. */
export function replacesAttempt(latest: Attempt, earlier?: Attempt): boolean {
  return latest.puzzle === earlier?.puzzle && (latest.begun || !earlier.begun);
}
