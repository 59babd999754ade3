// How bad input is reported: a list of problems, each with its place, its cause and a way to mend it.

export interface Problem {
  /** What is wrong, and how to mend it. */
  message: string;
  file?: string;
  line?: number;
  column?: number;
  /** The keys that lead to the value at fault, as in `['map', 3]`. */
  path?: readonly PropertyKey[];
  /** Where the fault is inside that value, if it is a string. */
  offset?: number;
  /** The square at fault, for an editor to mark. */
  square?: { x: number; y: number };
  /** The file is ill-formed or over a limit, not merely unplayable: it cannot even be converted. */
  malformed?: boolean;
}

/** One line, `file:line:column: message`, with as much of the place as is known. */
export function describeProblem({ file, line, column, path, message }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  const keys = line === undefined && path?.length ? path.map(String).join('.') : '';
  return [place, keys, message].filter(Boolean).join(': ');
}

/** A refusal of something that a person supplied. Its message is fit to show, with no stack trace. */
export class InputError extends Error {
  readonly problems: Problem[];

  /** A plain message is one problem with no place. */
  constructor(problems: Problem[] | string) {
    const list = typeof problems === 'string' ? [{ message: problems }] : problems;
    super(list.map(describeProblem).join('\n'));
    this.problems = list;
  }
}

/** Takes whatever was thrown, an Error or not. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
