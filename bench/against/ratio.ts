// Telling a real difference between two sides from noise.
import { mean } from '../statistics.ts';

/** Our cost ÷ theirs, with the range in which the true ratio lies 99 times in 100. */
export interface Ratio {
  ratio: number;
  low: number;
  high: number;
}

/** Student's t for a 99% range, from 2 rounds up. Further rounds use the last, which errs on the safe side. */
const STUDENT_T = [63.66, 9.92, 5.84, 4.6, 4.03, 3.71, 3.5, 3.36, 3.25, 3.17, 3.11];

/** Where code and data happen to lie in memory can make this much difference, in every round. */
const LEAST_CHANGE = 1.03;

/** The geometric mean of the `ratios` of the rounds, and its range. One round gives no range. */
export function ratioOf(ratios: readonly number[]): Ratio {
  const logs = ratios.map(Math.log);
  const middle = mean(logs);
  const variance = mean(logs.map((log) => (log - middle) ** 2)) / (logs.length - 1);
  const t = STUDENT_T[Math.min(logs.length - 2, STUDENT_T.length - 1)];
  const margin = logs.length > 1 ? t * Math.sqrt(variance) : Infinity;
  return {
    ratio: Math.exp(middle),
    low: Math.exp(middle - margin),
    high: Math.exp(middle + margin),
  };
}

/** What a ratio of costs says about our side. */
export function verdictOn({ low, high }: Ratio): string {
  if (low > LEAST_CHANGE) return 'worse';
  return high < 1 / LEAST_CHANGE ? 'better' : 'no clear change';
}
