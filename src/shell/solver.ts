// Asking the solver from the page. Each question has a thread of its own, so that it can be stopped at once.
import type { Problem } from '../kernel/problems.ts';
import type { Explanation } from '../kernel/solver/explain.ts';
import type { Solution, Hint } from '../kernel/solver/solve.ts';
import type { SolverMessage, SolverRequest } from '../kernel/solver/serve.ts';

interface Answers {
  /** A shortest win, or with `any` whichever comes first. A level that has chance in it is refused. */
  solution: Solution;
  /** A win from where the player stands, or how far to undo. */
  hint: Hint;
  explanation: Explanation;
  'solution-problems': Problem[];
}

/** Progress is passed on at most once in this many milliseconds, since each time draws the page again. */
const PROGRESS_PAUSE = 250;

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
  let toldAt = performance.now();
  return new Promise<Answers[Want]>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason as Error));
    worker.addEventListener('error', () => reject(new Error(NO_THREAD)));
    worker.addEventListener('message', ({ data }: MessageEvent<SolverMessage>) => {
      if ('answer' in data) return resolve(data.answer as Answers[Want]);
      if ('error' in data) return reject(new Error(data.error));
      if (signal.aborted || performance.now() < toldAt + PROGRESS_PAUSE) return;
      toldAt = performance.now();
      onProgress?.(data.states);
    });
    worker.postMessage({ ...request, want });
  }).finally(() => worker.terminate());
}
