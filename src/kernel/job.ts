// Long work that can be cut into slices, so that a page can show progress and stay alive.

/** A generator that yields how far it is, from 0 to 1, and returns its result. */
export type Job<Result = void> = Generator<number, Result, void>;

/** Does all of `job` at once, and returns its result. `onProgress` hears each share that it yields. */
export function complete<Result>(job: Job<Result>, onProgress?: (share: number) => void): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}
