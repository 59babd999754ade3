// Long work that can be cut into slices, so that a page can show progress and stay alive.

/** A generator that yields how far it is, from 0 to 1, and returns its result. */
export type Job<Result = void> = Generator<number, Result, void>;

/** Runs a job to its end without a pause, and returns its result. */
export function complete<Result>(job: Job<Result>, onProgress?: (share: number) => void): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}

/** Scales a job's progress to one of several equal parts, which count from 0. */
export function* asPart<Result>(job: Job<Result>, index: number, count: number): Job<Result> {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    yield (index + step.value) / count;
  }
}

/** So many entities take a few milliseconds. */
const CHUNK = 32_768;

/** Splits a long loop into ranges, each without its end, and yields between them. */
export function* inChunks(count: number, work: (from: number, to: number) => void): Job {
  for (let from = 0; from < count; from += CHUNK) {
    if (from > 0) yield from / count;
    work(from, Math.min(count, from + CHUNK));
  }
}
