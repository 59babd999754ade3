// Splitting a grid's text into numbered lines, within the limits.
import { formatNumber } from '../../kernel/limits.ts';
import { refuseSize } from '../board.ts';
import { positionAt } from '../errors.ts';

export interface Line {
  text: string;
  /** Its number in the file, from 1. */
  number: number;
  /** How many characters of the file's line come before `text`. */
  skipped: number;
}

/** A spreadsheet may pad a grid with separators up to its own last row and column. */
const MOST_LINES = 2 ** 20 + 1;
const LONGEST_LINE = 2 ** 17;

/** Whether a line holds more than spaces, separators and empty quotes. */
export function hasContent({ text }: Line): boolean {
  return /[^\s,;"]/.test(text);
}

/** Whether a line is empty but for spaces. A spreadsheet's empty row is not: it has separators. */
export function isBlank({ text }: Line): boolean {
  return !/[^ ]/.test(text);
}

/** No-break spaces become plain ones. Refuses a line that is far too long. */
function lineOf(text: string, number: number): Line {
  if (text.trimEnd().length > LONGEST_LINE) refuseSize('too wide', { line: number, column: 1 });
  return { text: text.slice(0, LONGEST_LINE).replaceAll('\u00a0', ' '), number, skipped: 0 };
}

/** The lines from the first that is not blank to the last. Refuses far too many. */
export function linesOf(text: string): Line[] {
  const start = text.lastIndexOf('\n', text.search(/[^ \n]/)) + 1;
  let end = text.length;
  while (text[end - 1] === ' ' || text[end - 1] === '\n') end--;
  const lineEnd = text.indexOf('\n', end);
  const texts = text.slice(start, lineEnd < 0 ? undefined : lineEnd).split('\n', MOST_LINES + 1);
  if (texts.length > MOST_LINES) refuseSize(`more than ${formatNumber(MOST_LINES)} rows high`);
  const first = positionAt(text, start).line;
  return texts.map((line, index) => lineOf(line, first + index));
}
