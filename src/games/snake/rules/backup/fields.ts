// Reading each line of a backup file by itself.
import type { Point, Size } from '../../../../grid/square.ts';
import { grouped, LIMITS } from '../../../../kernel/limits.ts';
import { InputError } from '../../../../kernel/problems.ts';
import { BACKUP_DIRECTIONS } from './write.ts';

/** A line of the file that is not blank, without the spaces round it. */
export interface Line {
  number: number;
  text: string;
}

/** Throws an InputError with `message` for `line`. */
export function refuse({ number }: Pick<Line, 'number'>, message: string): never {
  throw new InputError([{ line: number, column: 1, message }]);
}

/** The board's size, from `line`. */
export function readSize(line: Line): Size {
  const [, height, width] = /^(\d+)\s*,\s*(\d+)$/.exec(line.text)?.map(Number) ?? [];
  if (!height || !width) refuse(line, 'this must be the rows and the columns, as in 30,30');
  const most = LIMITS.boardSide;
  if (Math.max(width, height) <= most) return { width, height };
  return refuse(line, `the board is ${width} × ${height}, over the limit of ${most} × ${most}`);
}

/** The name of the snake's direction, from `line`. */
export function readDirection(line: Line): string {
  if (/^[1-4]$/.test(line.text)) return BACKUP_DIRECTIONS[Number(line.text) - 1];
  return refuse(line, 'the direction must be 1 (north), 2 (south), 3 (east) or 4 (west)');
}

/** The snake's squares, from `line`. */
export function readBody(line: Line): Point[] {
  const pair = /\(\s*(-?\d+)\s*,\s*(-?\d+)\s*\)/g;
  const body = Array.from(line.text.matchAll(pair), ([, y, x]) => ({ x: +x, y: +y }));
  if (body.length > 0 && /^\[[\s,]*\]$/.test(line.text.replaceAll(pair, ''))) return body;
  return refuse(line, 'the body must be a list of (row, column), as in [(1, 2), (1, 1)]');
}

/** The score, from `line`. */
export function readScore(line: Line): number {
  if (/^\d+$/.test(line.text) && Number(line.text) <= LIMITS.amount) return Number(line.text);
  return refuse(line, `the score must be a whole number from 0 to ${grouped(LIMITS.amount)}`);
}

/** A row of the map that is `width` wide, from `line`, as a digit a square. */
export function readRow(line: Line, width: number): string {
  const cells = line.text
    .replace(/,$/, '')
    .split(',')
    .map((cell) => cell.trim());
  const stranger = cells.findIndex((cell) => !/^[0-3]$/.test(cell));
  if (stranger >= 0) {
    const found = `value ${stranger + 1}, "${cells[stranger].slice(0, 20)}",`;
    refuse(line, `${found} must be 0 (empty), 1 (snake), 2 (apple) or 3 (wall)`);
  }
  if (cells.length === width) return cells.join('');
  return refuse(line, `this row has ${cells.length} columns, but the first line says ${width}`);
}
