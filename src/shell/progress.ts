// Slow work in the page: done in slices, with a bar that shows how far it is.
import { signal } from '@preact/signals';
import type { Job } from '../kernel/job.ts';

const SLICE_MS = 40;
/** During play, so that the longest pause stays within a few frames. */
export const SHORT_SLICE_MS = 12;

/** How far the slow work in hand is, from 0 to 1; nothing if there is none. */
export const progress = signal<number>();

/** The undo or redo in hand, which cannot be cancelled, and how far it is. */
export const seekProgress = signal<{ label: string; share: number }>();

let latest: Job<unknown> | undefined;

/** Makes at least one step, however long that takes, and returns the last. */
export function slice<Result>(job: Job<Result>, ms = SLICE_MS): IteratorResult<number, Result> {
  const until = performance.now() + ms;
  let step = job.next();
  while (!step.done && performance.now() < until) step = job.next();
  return step;
}

/** Lets the page draw and take input. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Works in short slices with no bar. Gives nothing if the result stops being wanted. */
export async function inBackground<Result>(
  job: Job<Result>,
  wanted: () => boolean,
): Promise<Result | undefined> {
  while (wanted()) {
    const step = slice(job, SHORT_SLICE_MS);
    if (step.done) return step.value;
    await nextTask();
  }
  return undefined;
}

/** Gives up the work in hand. */
export function cancelWork(): void {
  latest = progress.value = undefined;
}

/** Works in slices under a bar. Gives nothing if it was cancelled, or other work began. */
export async function withProgress<Result>(job: Job<Result>): Promise<Result | undefined> {
  latest = job;
  try {
    while (latest === job) {
      const step = slice(job);
      if (step.done) return step.value;
      progress.value = step.value;
      await nextTask();
    }
    return undefined;
  } finally {
    if (latest === job) cancelWork();
  }
}
