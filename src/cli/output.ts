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

/** Control characters but `\n` and the tab, other line breaks, and the marks that reverse text. */
const CONTROLS = /(?![\n\t])[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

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

/** Replaces the characters by which an author's words could steer a terminal. It keeps `\n` and tabs. */
function stripControls(text: string): string {
  return text.replaceAll(CONTROLS, '\ufffd');
}

/** Makes an author's words, such as a level's name, fit inside a line, so that they cannot forge another. */
export function oneLine(text: string): string {
  return text.replaceAll(/\r?\n/g, ' ');
}

/** Spells as escapes the controls that `JSON.stringify` leaves in strings. The value stays the same. */
function escapeControls(json: string): string {
  return json.replaceAll(CONTROLS, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Prints a line on standard output, and resolves once the reader has taken it. */
function print(text: string): Promise<void> {
  if (closed) return Promise.resolve();
  return new Promise((resolve) => process.stdout.write(`${text}\n`, () => resolve()));
}

/** Adds a line end. `-` stands for standard output. Throws an InputError. */
export function writeVerbatim(file: string, text: string): Promise<void> {
  return file === '-' ? print(text) : writeText(file, `${text}\n`);
}

/** As `writeVerbatim`, for JSON that may end up on a terminal. */
export function writeOutput(file: string, json: string): Promise<void> {
  return writeVerbatim(file, escapeControls(json));
}

/** For text that a person reads, and that may hold an author's or a user's words. */
export function printText(text: string): Promise<void> {
  return print(stripControls(text));
}

/** Prints a line on standard error. */
export function printError(text: string): void {
  process.stderr.write(`${stripControls(text)}\n`);
}

/** One a line, on standard error. */
export function printProblems(problems: readonly Problem[]): void {
  for (const problem of problems) printError(oneLine(describeProblem(problem)));
}

/** As `printProblems`, with each marked as a warning. */
export function printWarnings(warnings: readonly Problem[]): void {
  printProblems(warnings.map((each) => ({ ...each, message: `warning: ${each.message}` })));
}

/** Prints one line. */
export function printJson(value: unknown): Promise<void> {
  return print(escapeControls(JSON.stringify(value)));
}

/** Skips the costly state once nobody reads it. */
export function printState(run: Run): Promise<void> {
  return closed ? Promise.resolve() : printJson(stateOf(run));
}

/** Prints the last board or state, unless a trace has shown it already. */
export async function printEnd(run: Run, display: Display): Promise<void> {
  if (display.trace) return;
  await (display.json
    ? printState(run)
    : printText(run.game.draw(run.world).map(oneLine).join('\n')));
}

/** Pads the cells so that the columns line up. */
export function tableLines(cells: readonly string[][]): string[] {
  const table = cells.map((row) => row.map(oneLine));
  const widths = table[0].map((_, column) =>
    table.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  return table.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
}
