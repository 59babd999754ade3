// Timing, and summing up many timings.

/** The milliseconds that `work` takes. */
export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The value that a share `share` of `samples` do not exceed; NaN if there are none. */
export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1] ?? NaN;
}

/** The middle one of `samples`. */
export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}

/** The mean of `samples`. */
export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}

export interface Spread {
  median: number;
  p95: number;
}

/** The median and the 95th percentile of `samples`. */
export function spreadOf(samples: readonly number[]): Spread {
  return { median: median(samples), p95: percentile(samples, 0.95) };
}

/** `value` to three significant digits, with commas; a dash for what was not measured. */
export function rounded(value: number | undefined): string {
  if (value === undefined || !Number.isFinite(value)) return '–';
  return value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
}
