// Asking the solver from the page. Each question has a thread of its own, so that it can be stopped at once.
import type { Problem } from '../kernel/problems.ts';
import type { Solution, Hint } from '../kernel/solver/solve.ts';
import type { SolverMessage, SolverRequest } from '../kernel/solver/serve.ts';

interface Answers {
  /** A shortest win. A level that has chance in it is refused. */
  solution: Solution;
  /** The next move of a shortest win, or how far to undo. */
  hint: Hint;
  'solution-problems': Problem[];
}

const NO_THREAD = "the solver's thread could not be started, or ran out of memory";

/** Rejects once `signal` aborts. `onProgress` hears now and then how many states have been found. */
// oxlint-disable-next-line max-lines-per-function -- one worker, and each way that it ends
export function askSolver<Want extends keyof Answers>(
  want: Want,
  request: SolverRequest,
  signal: AbortSignal,
  onProgress?: (states: number) => void,
): Promise<Answers[Want]> {
  const worker = new Worker(new URL('../solver-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Answers[Want]>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason as Error));
    worker.addEventListener('error', () => reject(new Error(NO_THREAD)));
    worker.addEventListener('message', ({ data }: MessageEvent<SolverMessage>) => {
      if ('states' in data) onProgress?.(data.states);
      else if ('answer' in data) resolve(data.answer as Answers[Want]);
      else reject(new Error(data.error));
    });
    worker.postMessage({ ...request, want });
  }).finally(() => worker.terminate());
}
