// What `check` adds to reading a level: that its solution wins, or that a puzzle with none can be won.
import type { Game, LevelFile } from '../kernel/game.ts';
import { complete } from '../kernel/job.ts';
import { formatCount } from '../kernel/limits.ts';
import type { Problem } from '../kernel/problems.ts';
import { solve, solverRefusal } from '../kernel/solver/solve.ts';
import { solutionProblems } from '../kernel/solver/stored-solution.ts';

/** How many states are searched for each puzzle, unless the caller says. */
export const CHECK_STATES = 50_000;

/** A campaign may use the states of this many full searches. */
const FULL_SEARCHES = 20;

/** Once it has, each further puzzle gets this share of a full search. */
const SHORT_SEARCH = 1 / 50;

export interface WinCheck {
  /** For `ReadOptions`. What it finds does not keep a level from being played. */
  furtherChecks(game: Game, file: LevelFile, place?: number): Problem[];
  /** The puzzles with neither a win nor a proof of none: the states that were searched, by place from 1. */
  unproved: Map<number, number>;
}

/** The problem of a puzzle that is proved to have no win. */
function cannotBeWon(states: number): Problem {
  const proof = `a full search, of ${formatCount(states, 'state')}, found no win`;
  return { path: ['puzzle'], message: `this puzzle cannot be won: ${proof}` };
}

/** A check for the levels of one campaign. `onSearch` hears of each puzzle as its search starts. */
// oxlint-disable-next-line max-lines-per-function -- one check, and the budget that its calls share
export function createWinCheck(
  maxStates = CHECK_STATES,
  onSearch?: (place: number) => void,
): WinCheck {
  const unproved = new Map<number, number>();
  let statesLeft = FULL_SEARCHES * maxStates;
  /** Replays a stored solution, and searches a puzzle that has none for any win. */
  const furtherChecks = (game: Game, file: LevelFile, place = 1): Problem[] => {
    if (file.solution !== undefined || !file.puzzle) return solutionProblems(game, file, place);
    onSearch?.(place);
    const limit = Math.max(Math.min(maxStates, statesLeft), Math.ceil(SHORT_SEARCH * maxStates));
    const { result, states } = solverRefusal(game, file, place)
      ? { result: 'unknown', states: 0 }
      : complete(solve(game, { file, place, maxStates: limit, any: true }));
    statesLeft -= states;
    if (result === 'unknown') unproved.set(place, states);
    return result === 'unsolvable' ? [cannotBeWon(states)] : [];
  };
  return { furtherChecks, unproved };
}
