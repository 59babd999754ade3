// Saying where in a file a problem is.
import { InputError, type Problem } from '../kernel/problems.ts';

/** A wrong file can have millions of faults; this many tell the story. */
export const MOST_PROBLEMS = 100;

/** A line and a column, each from 1. */
export interface Place {
  line: number;
  column: number;
}

/** Where something is: at a place, or in JSON under keys whose place is looked up only if needed. */
export type Where = Pick<Problem, 'line' | 'column' | 'path'>;

/** The place of character `offset` in `text`. */
export function placeAt(text: string, offset: number): Place {
  let line = 1;
  let start = 0;
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', start)) {
    line++;
    start = end + 1;
  }
  return { line, column: offset - start + 1 };
}

/** Throws an InputError with `message`, at `place` if that is known. */
export function refuse(message: string, place?: Where): never {
  throw new InputError([{ ...place, message }]);
}

/** `problems`, each as one of the file `name`, in the order of their places. */
export function inFile(name: string, problems: readonly Problem[]): Problem[] {
  return problems
    .map((problem) => (problem.file ? problem : { line: 1, column: 1, ...problem, file: name }))
    .sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
}

/** Throws `error` again; if it is an InputError, as one of the file `name`. */
export function blameFile(name: string, error: unknown): never {
  throw error instanceof InputError ? new InputError(inFile(name, error.problems)) : error;
}

/** `text` from a file, cut short and quoted, so that it is safe in a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}
