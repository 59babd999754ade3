// Finding the line and column of problems that know only their keys, in one pass over the JSON.
// jsonc-parser's tree would be less code, but a large map's does not fit in memory.
import { visit, type JSONVisitor } from 'jsonc-parser';
import type { Problem } from '../kernel/problems.ts';
import { withGapsFilled } from './json.ts';
import type { TextPosition } from './errors.ts';

/** A value that some problem lies in. Keys are in lower case. */
interface Target {
  inner: Map<string, Target>;
  key?: TextPosition;
  value?: TextPosition;
  /** The text of a plain value, as the file has it. */
  source?: string;
}

/** An open list or object: its target if it has one, and the key or index that comes next. */
interface Frame {
  target?: Target;
  next: string | number;
}

/** A problem with a key itself, rather than with its value, has this `offset`. */
export const AT_KEY = -1;

/** Merges the problems' paths into a tree, so that only the values on them are remembered. */
function targetsOf(problems: readonly Problem[]): Target {
  const root: Target = { inner: new Map() };
  for (const { path = [] } of problems) {
    let target = root;
    for (const key of path.map((step) => String(step).toLowerCase())) {
      if (!target.inner.has(key)) target.inner.set(key, { inner: new Map() });
      target = target.inner.get(key)!;
    }
  }
  return root;
}

/** Notes where a value begins, if it is a target, and returns that. The parser counts from 0. */
function beginValue(frame: Frame, line: number, column: number): Target | undefined {
  const key = typeof frame.next === 'number' ? frame.next++ : frame.next;
  const target = frame.target?.inner.get(String(key));
  if (target) target.value = { line: line + 1, column: column + 1 };
  return target;
}

/** The callbacks that fill in the targets' places as the text is read. */
// oxlint-disable-next-line max-lines-per-function -- one table of callbacks over one stack
function visitorFor(text: string, root: Target): JSONVisitor {
  const frames: Frame[] = [{ target: { inner: new Map([['0', root]]) }, next: 0 }];
  return {
    onObjectBegin: (_offset, _length, line, column) =>
      void frames.push({ target: beginValue(frames.at(-1)!, line, column), next: '' }),
    onArrayBegin: (_offset, _length, line, column) =>
      void frames.push({ target: beginValue(frames.at(-1)!, line, column), next: 0 }),
    onObjectEnd: () => void frames.pop(),
    onArrayEnd: () => void frames.pop(),
    onObjectProperty(key, _offset, _length, line, column) {
      const frame = frames.at(-1)!;
      frame.next = key.toLowerCase();
      const target = frame.target?.inner.get(frame.next);
      if (target) target.key = { line: line + 1, column: column + 1 };
    },
    onLiteralValue(_value, offset, length, line, column) {
      const target = beginValue(frames.at(-1)!, line, column);
      if (target) target.source = text.slice(offset, offset + length);
    },
  };
}

/** Turns an offset in a string's value into one in its source, where escapes are longer. */
function sourceOffset(source: string, offset: number): number {
  let at = 1;
  for (let passed = 0; passed < offset && at < source.length - 1; passed++) {
    if (source[at] !== '\\') at++;
    else at += source[at + 1] === 'u' ? 6 : 2;
  }
  return at;
}

/** The place of a problem's value, or if that is missing of the nearest one round it. */
function positionOf(root: Target, { path = [], offset }: Problem): TextPosition | undefined {
  let target = root;
  for (const step of path) {
    const inner = target.inner.get(String(step).toLowerCase());
    if (!inner?.value) return target.value;
    target = inner;
  }
  const { key, value, source } = target;
  if (offset === AT_KEY) return key;
  if (offset === undefined || !value || !source?.startsWith('"')) return value;
  return { line: value.line, column: value.column + sourceOffset(source, offset) };
}

/** Adds lines and columns to problems that have paths. A place that one has already stays. */
export function locateInJson(text: string, problems: readonly Problem[]): Problem[] {
  if (problems.length === 0) return [];
  const root = targetsOf(problems);
  visit(withGapsFilled(text), visitorFor(text, root), { allowTrailingComma: true });
  return problems.map((problem) => ({ ...positionOf(root, problem), ...problem }));
}
