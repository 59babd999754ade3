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

/** `job`, with its progress counted as part `index` of `count` equal parts. */
export function* asPart<Result>(job: Job<Result>, index: number, count: number): Job<Result> {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    yield (index + step.value) / count;
  }
}

/** So many entities take a few milliseconds. */
const CHUNK = 32_768;

/** Does `work` for each stretch of the numbers below `count`, and yields between stretches. */
export function* inChunks(count: number, work: (from: number, to: number) => void): Job {
  for (let from = 0; from < count; from += CHUNK) {
    if (from > 0) yield from / count;
    work(from, Math.min(count, from + CHUNK));
  }
}
