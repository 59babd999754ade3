// Reading each line of a backup file by itself.
import type { Point, Size } from '../../../../grid/square.ts';
import { formatNumber, LIMITS } from '../../../../kernel/limits.ts';
import { InputError } from '../../../../kernel/problems.ts';
import { BACKUP_DIRECTIONS } from './write.ts';

/** Far more than the widest board has, and few enough to hold in memory. */
const MOST_COLUMNS = 100_000;

/** A line of the file that is not blank, without the spaces round it. */
export interface Line {
  number: number;
  text: string;
}

/** Counts LF, CR and CRLF alike, between two offsets. */
function lineEnds(text: string, from: number, to: number): number {
  let ends = 0;
  for (let at = from; at < to; at++) {
    if (text[at] === '\n' || (text[at] === '\r' && text[at + 1] !== '\n')) ends++;
  }
  return ends;
}

/** Blank lines are skipped, but count in the numbering. */
export function firstLines(text: string, most: number): Line[] {
  const lines: Line[] = [];
  let number = 1;
  let counted = 0;
  for (const { 0: found, index } of text.matchAll(/\S[^\r\n]*/g)) {
    number += lineEnds(text, counted, index);
    counted = index;
    if (lines.push({ number, text: found.trimEnd() }) === most) break;
  }
  return lines;
}

/** Throws an InputError that points at the line. */
export function refuse({ number }: Pick<Line, 'number'>, message: string): never {
  throw new InputError([{ line: number, column: 1, message }]);
}

/** The file gives rows first, then columns. */
export function readSize(line: Line): Size {
  const [, height, width] = /^(\d+)\s*,\s*(\d+)$/.exec(line.text)?.map(Number) ?? [];
  if (!height || !width) refuse(line, 'this must be the rows and the columns, as in 30,30');
  const most = LIMITS.boardSide;
  if (Math.max(width, height) <= most) return { width, height };
  return refuse(line, `the board is ${width} × ${height}, over the limit of ${most} × ${most}`);
}

/** The file's number, as a direction's name. */
export function readDirection(line: Line): string {
  if (/^[1-4]$/.test(line.text)) return BACKUP_DIRECTIONS[Number(line.text) - 1];
  return refuse(line, 'the direction must be 1 (north), 2 (south), 3 (east) or 4 (west)');
}

/** Refuses more of a character than a level may list things, before any is parsed. */
export function checkCount(lines: readonly Line[], mark: string, things: string): void {
  let count = 0;
  for (const line of lines) {
    for (let at = line.text.indexOf(mark); at >= 0; at = line.text.indexOf(mark, at + 1)) count++;
    if (count <= LIMITS.listItems) continue;
    refuse(line, `the file is over the limit of ${formatNumber(LIMITS.listItems)} ${things}`);
  }
}

/** The file's pairs are (row, column), head first. */
export function readBody(line: Line): Point[] {
  checkCount([line], '(', 'squares of a body');
  const pair = /\(\s*(-?\d+)\s*,\s*(-?\d+)\s*\)/g;
  const body = Array.from(line.text.matchAll(pair), ([, y, x]) => ({ x: +x, y: +y }));
  if (body.length > 0 && /^\[[\s,]*\]$/.test(line.text.replaceAll(pair, ''))) return body;
  return refuse(line, 'the body must be a list of (row, column), as in [(1, 2), (1, 1)]');
}

/** A whole number, within a level's limit. */
export function readScore(line: Line): number {
  if (/^\d+$/.test(line.text) && Number(line.text) <= LIMITS.amount) return Number(line.text);
  return refuse(line, `the score must be a whole number from 0 to ${formatNumber(LIMITS.amount)}`);
}

/** Returns a digit a square, with the commas gone. */
export function readRow(line: Line, width: number): string {
  const cells = line.text
    .replace(/,$/, '')
    .split(',', MOST_COLUMNS)
    .map((cell) => cell.trim());
  const stranger = cells.findIndex((cell) => !/^[0-3]$/.test(cell));
  if (stranger >= 0) {
    const found = `value ${stranger + 1}, "${cells[stranger].slice(0, 20)}",`;
    refuse(line, `${found} must be 0 (empty), 1 (snake), 2 (apple) or 3 (wall)`);
  }
  if (cells.length === width) return cells.join('');
  const found = cells.length < MOST_COLUMNS ? cells.length : 'far more';
  return refuse(line, `this row has ${found} columns, but the first line says ${width}`);
}
