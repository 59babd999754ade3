// Showing on standard error how far a long task is.
import { printError } from './output.ts';

/** Where standard error is no terminal, progress takes a line for each such share. */
const LOGGED_SHARE = 0.25;
const CLEAR_LINE = '\r\u001b[K';

/** Rewrites a terminal's last line, or with no text wipes it. Anywhere else it does nothing. */
export function showStatus(text = ''): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
}

/** Gives a function that shows a share, from 0 to 1, as a percentage. End it with `showStatus()`. */
export function createProgressMeter(label: string): (share: number) => void {
  let logged = 0;
  return (share) => {
    const text = `${label}: ${Math.round(share * 100)}%`;
    showStatus(text);
    if (process.stderr.isTTY || share < logged + LOGGED_SHARE) return;
    printError(text);
    logged = share;
  };
}

/** One meter for equal parts that are worked on side by side. Gives each part's own meter, by its index. */
export function createPartsMeter(
  label: string,
  count: number,
): (index: number) => (share: number) => void {
  const meter = createProgressMeter(label);
  const shares = new Float64Array(count);
  let total = 0;
  return (index) => (share) => {
    total += share - shares[index];
    shares[index] = share;
    meter(total / count);
  };
}
