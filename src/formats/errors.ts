// Saying where in a file a problem is, and quoting the file in its message.
import { InputError, type Problem } from '../kernel/problems.ts';

/** A wrong file can have millions of faults; this many tell the story. */
export const MOST_PROBLEMS = 100;
const MOST_LISTED = 60;

/** A line and a column, each from 1. */
export interface TextPosition {
  line: number;
  column: number;
}

/** Where something is: at a place, or in JSON under keys whose place is looked up only if needed. */
export type Where = Pick<Problem, 'line' | 'column' | 'path'>;

/** Counts lines from the start of the text, so call it for a message and not in a loop. */
export function positionAt(text: string, offset: number): TextPosition {
  let line = 1;
  let start = 0;
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', start)) {
    line++;
    start = end + 1;
  }
  return { line, column: offset - start + 1 };
}

/** Throws an InputError of one problem. `readLevel` adds the file's name later. */
export function refuse(message: string, position?: Where): never {
  throw new InputError([{ ...position, message }]);
}

/** Sorts problems by place, and gives those with no file this one. With no place, they are at 1:1. */
export function inFile(name: string, problems: readonly Problem[]): Problem[] {
  return problems
    .map((problem) => (problem.file ? problem : { line: 1, column: 1, ...problem, file: name }))
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
}

/** The problems of an InputError. Any other error is thrown again. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof InputError) return error.problems;
  throw error;
}

/** Rethrows an error. The problems of an InputError get the file's name. */
export function rethrowInFile(name: string, error: unknown): never {
  throw new InputError(inFile(name, problemsOf(error)));
}

/** Cuts a file's own words short and escapes them, so that they are safe in a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

/** Joins items with commas for a message, cut short if they are very many. */
export function listed(items: readonly string[]): string {
  return items.slice(0, MOST_LISTED).join(', ') + (items.length > MOST_LISTED ? ' and more' : '');
}
