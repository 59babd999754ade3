// The solver's side of a worker thread: one request in, progress and a result out.
import type { Catalogue } from '../game.ts';
import { complete } from '../job.ts';
import { messageOf, type Problem } from '../problems.ts';
import { hint, solve, type Hint, type Position, type Solution } from './solve.ts';
import { DEFAULT_MAX_STATES } from './state-space.ts';
import { solutionProblems } from './stored-solution.ts';

/** A position in the game whose id is `game`. */
export interface SolverRequest extends Position {
  game: string;
}

export interface SolverTask extends SolverRequest {
  want: 'solution' | 'hint' | 'solution-problems';
}

export type SolverMessage =
  | { states: number }
  | { answer: Solution | Hint | Problem[] }
  | { error: string };

/** Progress is posted after each this many states. */
const STATES_PER_MESSAGE = 5000;

type Post = (message: SolverMessage) => void;

/** A function that is told a search's progress, and now and then posts its count of states. */
function progressPoster(post: Post, maxStates = DEFAULT_MAX_STATES): (share: number) => void {
  let told = 0;
  return (share) => {
    const states = Math.round(share * maxStates);
    if (states < told + STATES_PER_MESSAGE) return;
    told = states;
    post({ states });
  };
}

/** A worker's whole job. Never rejects: progress, the answer and any error are all posted. */
export async function serveSolver(
  catalogue: Catalogue,
  task: SolverTask,
  post: Post,
): Promise<void> {
  try {
    const game = await catalogue[task.game]();
    if (task.want === 'solution-problems')
      return post({ answer: solutionProblems(game, task.file, task.place) });
    const job = task.want === 'hint' ? hint(game, task) : solve(game, task);
    post({ answer: complete<Solution | Hint>(job, progressPoster(post, task.maxStates)) });
  } catch (error) {
    post({ error: messageOf(error) });
  }
}
