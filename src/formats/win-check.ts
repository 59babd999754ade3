// What `check` adds to reading a level: that its solution wins, or that a puzzle with none can be won.
import type { Game, LevelFile } from '../kernel/game.ts';
import { complete } from '../kernel/job.ts';
import { formatCount } from '../kernel/limits.ts';
import type { Problem } from '../kernel/problems.ts';
import { solve, solverRefusal } from '../kernel/solver/solve.ts';
import { solutionProblems } from '../kernel/solver/stored-solution.ts';

/** How many states are searched for each puzzle, unless the caller says. */
export const CHECK_STATES = 50_000;

export interface WinCheck {
  /** For `ReadOptions`. What it finds does not keep a level from being played. */
  furtherChecks(game: Game, file: LevelFile, place?: number): Problem[];
  /** The places, from 1, of the puzzles in which the search found neither a win nor a proof of none. */
  unproved: Set<number>;
}

/** A check for the levels of one campaign. */
export function createWinCheck(maxStates = CHECK_STATES): WinCheck {
  const unproved = new Set<number>();
  /** Replays a stored solution, and searches a puzzle that has none. */
  const furtherChecks = (game: Game, file: LevelFile, place = 1): Problem[] => {
    if (file.solution !== undefined || !file.puzzle) return solutionProblems(game, file, place);
    const refused = solverRefusal(game, file, place);
    const found = refused ? undefined : complete(solve(game, { file, place, maxStates }));
    if (!found || found.result === 'unknown') unproved.add(place);
    if (found?.result !== 'unsolvable') return [];
    const proof = `a full search, of ${formatCount(found.states, 'state')}, found no win`;
    return [{ path: ['puzzle'], message: `this puzzle cannot be won: ${proof}` }];
  };
  return { furtherChecks, unproved };
}
