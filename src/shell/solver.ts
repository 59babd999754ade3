// Asking the solver from the page. Each question has a thread of its own, so that it can be stopped at once.
import type { Problem } from '../kernel/problems.ts';
import type { Solution } from '../kernel/solver/search.ts';
import type { SolverMessage, SolverRequest, SolverTask } from '../kernel/solver/serve.ts';
import type { Hint } from '../kernel/solver/solve.ts';

export interface SolverOptions {
  /** Stops the search, and rejects the promise. */
  signal?: AbortSignal;
  /** Told now and then how many states have been found. */
  onProgress?: (states: number) => void;
}

const NO_THREAD = "the solver's thread could not be started, or ran out of memory";

/** The answer to `task`, from a new worker. */
function ask<Answer>(task: SolverTask, { signal, onProgress }: SolverOptions): Promise<Answer> {
  const worker = new Worker(new URL('../solver-worker.ts', import.meta.url), { type: 'module' });
  const answer = new Promise<Answer>((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason as Error));
    worker.addEventListener('error', () => reject(new Error(NO_THREAD)));
    worker.addEventListener('message', ({ data }: MessageEvent<SolverMessage>) => {
      if ('states' in data) onProgress?.(data.states);
      else if ('answer' in data) resolve(data.answer as Answer);
      else reject(new Error(data.error));
    });
    worker.postMessage(task);
  });
  return answer.finally(() => worker.terminate());
}

/** A shortest win from a position. Rejects, with the reason, for a level that has chance in it. */
export function solveInWorker(
  request: SolverRequest,
  options: SolverOptions = {},
): Promise<Solution> {
  return ask({ ...request, want: 'solution' }, options);
}

/** The next move of a shortest win from a position, or how far to undo. */
export function hintInWorker(request: SolverRequest, options: SolverOptions = {}): Promise<Hint> {
  return ask({ ...request, want: 'hint' }, options);
}

/** What is wrong with a level's stored solution, if anything. */
export function checkSolutionInWorker(
  request: SolverRequest,
  options: SolverOptions = {},
): Promise<Problem[]> {
  return ask({ ...request, want: 'solution-problems' }, options);
}
