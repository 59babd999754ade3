// Checking a level's `map`: rows of letters, all of one length.
import { LIMITS } from '../kernel/limits.ts';
import type { Problem } from '../kernel/problems.ts';
import type { Size } from './square.ts';

/** A wrong file can have millions of faults; the first ones of each kind tell the story. */
const MOST_REPORTED = 50;

/** It carries the place in the file's `map`, and the square for the editor to mark. */
export function problemAt(x: number, y: number, message: string): Problem {
  return { message, path: ['map', y], offset: x, square: { x, y } };
}

/** In reading order, and no more than are worth reporting. The pattern must be global. */
export function findLetters(rows: readonly string[], pattern: RegExp): { x: number; y: number }[] {
  const found = [];
  for (const [y, row] of rows.entries()) {
    for (const { index: x } of row.matchAll(pattern)) {
      if (found.push({ x, y }) === MOST_REPORTED) return found;
    }
  }
  return found;
}

/** The median length is taken for the right one. */
function raggedRows(rows: readonly string[]): Problem[] {
  const width = rows.map(({ length }) => length).sort((a, b) => a - b)[rows.length >> 1];
  return rows.flatMap(({ length }, y) => {
    const message = `this row has ${length} squares where others have ${width}; make all rows one length`;
    return length === width ? [] : [problemAt(Math.min(length, width), y, message)];
  });
}

/** Empty, or over the limit on a side; else nothing. */
function sizeFault(rows: readonly string[]): string | undefined {
  const width = rows.reduce((widest, { length }) => Math.max(widest, length), 0);
  const most = LIMITS.boardSide;
  if (width === 0) return 'the map is empty; give it rows of squares';
  if (Math.max(width, rows.length) <= most) return undefined;
  return `the board is ${width} × ${rows.length}, over the limit of ${most} × ${most}`;
}

/** Explains a map's letters to one who `typed` another. */
type Legend = (typed: string) => string;

/** A problem for each square, with the legend's advice. */
function unknownLetters(rows: readonly string[], letters: string, legend: Legend): Problem[] {
  const escaped = letters.replaceAll(/[\\\]^-]/g, '\\$&');
  return findLetters(rows, new RegExp(`[^${escaped}]`, 'gu')).map(({ x, y }) => {
    const letter = String.fromCodePoint(rows[y].codePointAt(x)!);
    return problemAt(x, y, `"${letter}" is not a map letter; use ${legend(letter)}`);
  });
}

/** A wrong size, or else unknown letters and ragged rows. Each is marked `malformed`. */
export function mapProblems(rows: readonly string[], letters: string, legend: Legend): Problem[] {
  const message = sizeFault(rows);
  if (message) return [{ path: ['map'], message, malformed: true }];
  const ragged = raggedRows(rows).slice(0, MOST_REPORTED);
  const problems = [...unknownLetters(rows, letters, legend), ...ragged];
  return problems.map((problem) => ({ ...problem, malformed: true }));
}

/** A problem for a stated width or height that the map contradicts. */
export function sizeDisagreements(level: Partial<Size> & { map?: readonly string[] }): Problem[] {
  if (!level.map) return [];
  const actual = { width: level.map[0].length, height: level.map.length };
  return (['width', 'height'] as const)
    .filter((key) => (level[key] ?? actual[key]) !== actual[key])
    .map((key) => ({
      path: [key],
      message: `the map's ${key} is ${actual[key]}; remove "${key}"`,
    }));
}
