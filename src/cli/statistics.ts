// Means and shares, each with its 95% confidence interval.

export interface Estimate {
  mean: number;
  /** The interval's ends. A mean of one value has none. */
  low: number | null;
  high: number | null;
}

/** The normal distribution's 97.5% point. */
const Z = 1.959964;

/** Student's t at 97.5%, for 1 and 2 degrees of freedom. */
const SMALLEST_T = [12.7062, 4.3027];
/** For more, the Cornish-Fisher series in 1/degrees is right to 0.2%. */
const T_SERIES = [Z, 2.3723, 2.8225, 2.5558, 1.5895];

/** How many standard errors the interval of a mean reaches each way. */
function tValue(degrees: number): number {
  return SMALLEST_T[degrees - 1] ?? T_SERIES.reduce((sum, term, i) => sum + term / degrees ** i, 0);
}

/** Takes at least one value. */
export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The mean, with Student's t interval. */
export function estimateMean(values: readonly number[]): Estimate {
  const mean = meanOf(values);
  const degrees = values.length - 1;
  if (degrees === 0) return { mean, low: null, high: null };
  const variance = meanOf(values.map((value) => (value - mean) ** 2));
  const margin = tValue(degrees) * Math.sqrt(variance / degrees);
  return { mean, low: mean - margin, high: mean + margin };
}

/** The share of ones among ones and zeros, with Wilson's interval, which holds at 0% and 100% too. */
export function estimateShare(values: readonly number[]): Estimate {
  const mean = meanOf(values);
  const weight = Z ** 2 / values.length;
  const middle = (mean + weight / 2) / (1 + weight);
  const margin = Math.sqrt(weight * mean * (1 - mean) + weight ** 2 / 4) / (1 + weight);
  return { mean, low: mean === 0 ? 0 : middle - margin, high: mean === 1 ? 1 : middle + margin };
}

/** The mean of `values` minus `baseline`, pair by pair, so that the luck of each seed cancels out. */
export function estimateDifference(
  values: readonly number[],
  baseline: readonly number[],
): Estimate {
  return estimateMean(values.map((value, i) => value - baseline[i]));
}
