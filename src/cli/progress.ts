// Showing on standard error how far a long task is.
import { printError } from './output.ts';

export interface ProgressMeter {
  /** Takes a share from 0 to 1. */
  update(progress: number): void;
  /** Wipes the meter off a terminal, before something else is printed. */
  clear(): void;
}

/** Where standard error is no terminal, progress takes a line for each such share. */
const LOGGED_SHARE = 0.25;
const CLEAR_LINE = '\r\u001b[K';

/** Does nothing where standard error is no terminal. */
function clearLine(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}

/** Shows the label and a percentage. */
export function createProgressMeter(label: string): ProgressMeter {
  let logged = 0;
  return {
    update(progress) {
      const text = `${label}: ${Math.round(progress * 100)}%`;
      if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
      else if (progress >= logged + LOGGED_SHARE) {
        printError(text);
        logged = progress;
      }
    },
    clear: clearLine,
  };
}
