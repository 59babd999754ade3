// What the commands print. Output waits for a slow reader, and stops quietly for one that has left.
import { describeProblem, type Problem } from '../kernel/problems.ts';
import type { Run } from '../kernel/run.ts';
import { stateOf } from '../kernel/state.ts';
import { writeText } from '../server/disk.ts';

/** How a run is shown: by default as a drawing at its end. */
export interface Display {
  json?: boolean;
  trace?: boolean;
}

let closed = false;

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  closed = true;
  if (error.code === 'EPIPE') return;
  printError(`the output could not be written: ${error.message}`);
  process.exitCode = 1;
});
process.stderr.on('error', () => undefined);

/** Whether the reader of standard output has left, as `head` does. */
export function outputClosed(): boolean {
  return closed;
}

/** `text` without the control characters by which a level's name could steer a terminal. */
function harmless(text: string): string {
  return text.replaceAll(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

/** Prints `text` and a line end on standard output. Resolves once that has been taken. */
function print(text: string): Promise<void> {
  if (closed) return Promise.resolve();
  return new Promise((resolve) => process.stdout.write(`${text}\n`, () => resolve()));
}

/** Writes `text` and a line end to `file`, or for `-` to standard output. Throws an InputError. */
export function deliver(file: string, text: string): Promise<void> {
  return file === '-' ? print(text) : writeText(file, `${text}\n`);
}

/** Prints `text`, which is for a person and may hold an author's words, on standard output. */
export function printText(text: string): Promise<void> {
  return print(harmless(text));
}

/** Prints `text` and a line end on standard error. */
export function printError(text: string): void {
  process.stderr.write(`${harmless(text)}\n`);
}

/** Prints each of `warnings` on standard error. */
export function printWarnings(warnings: readonly Problem[]): void {
  for (const warning of warnings) {
    printError(describeProblem({ ...warning, message: `warning: ${warning.message}` }));
  }
}

/** Prints the state of `run` as one line of JSON. */
export function printState(run: Run): Promise<void> {
  return closed ? Promise.resolve() : print(JSON.stringify(stateOf(run)));
}

/** Prints how `run` ended, as `display` asks; a trace has shown that already. */
export async function printEnd(run: Run, display: Display): Promise<void> {
  if (display.trace) return;
  await (display.json ? printState(run) : printText(run.game.draw(run.world).join('\n')));
}
