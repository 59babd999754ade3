// The solver's side of a worker thread: one request in, progress and a result out.
import type { Catalogue } from '../game.ts';
import { complete, type Job } from '../job.ts';
import { messageOf } from '../problems.ts';
import { explain } from './explain.ts';
import { hint, solve, type Position } from './solve.ts';
import { DEFAULT_MAX_STATES } from './state-space.ts';
import { solutionProblems } from './stored-solution.ts';

/** A position in the game whose id is `game`. */
export interface SolverRequest extends Position {
  game: string;
}

/** The questions that take a search. */
const SEARCHES = { solution: solve, hint, explanation: explain };

export interface SolverTask extends SolverRequest {
  want: keyof typeof SEARCHES | 'solution-problems';
}

export type SolverMessage = { states: number } | { answer: unknown } | { error: string };

/** Progress is posted after each this many states. */
const STATES_PER_MESSAGE = 5000;

type Post = (message: SolverMessage) => void;

/** A function that is told a job's progress, and now and then posts the states of all its searches so far. */
function progressPoster(post: Post, maxStates = DEFAULT_MAX_STATES): (share: number) => void {
  let states = 0;
  let told = 0;
  let lastShare = 0;
  return (share) => {
    // Each new search counts from 0 again.
    states += Math.round((share < lastShare ? share : share - lastShare) * maxStates);
    lastShare = share;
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
    const job: Job<unknown> = SEARCHES[task.want](game, task);
    post({ answer: complete(job, progressPoster(post, task.maxStates)) });
  } catch (error) {
    post({ error: messageOf(error) });
  }
}
