// Telling the blanks that are floor from those that are only margin round a grid.
import type { Area } from '../board.ts';
import { LETTERS } from '../legend.ts';

/** Anything smaller says too little about whether it is a room. */
const SMALLEST_ROOM = 3;

/** All of the rows, as wide as the widest. */
export function wholeOf(rows: readonly string[]): Area {
  const width = Math.max(...rows.map(({ length }) => length));
  return { x: 0, y: 0, width, height: rows.length };
}

/** The smallest rectangle that holds all that is not blank. */
export function contentOf(rows: readonly string[]): Area {
  const starts = rows.map((row) => row.search(/\S/));
  const x = Math.min(...starts.filter((start) => start >= 0));
  const y = starts.findIndex((start) => start >= 0);
  const right = Math.max(...rows.map((row) => row.trimEnd().length));
  const bottom = starts.findLastIndex((start) => start >= 0) + 1;
  return y < 0 ? wholeOf(rows) : { x, y, width: right - x, height: bottom - y };
}

/** Whether most of a rectangle's border is wall. If not it is an open field, whose blanks are floor. */
export function isRoom(rows: readonly string[], { x, y, width, height }: Area): boolean {
  if (Math.min(width, height) < SMALLEST_ROOM) return false;
  const inside = rows.slice(y, y + height).map((row) => row.slice(x, x + width).padEnd(width));
  const sides = inside.slice(1, -1).map((row) => row[0] + row[width - 1]);
  const border = [inside[0], inside[height - 1], ...sides].join('');
  return Array.from(border).filter((letter) => letter === LETTERS.wall).length * 2 > border.length;
}
