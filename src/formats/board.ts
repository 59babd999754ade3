// What grids and Tiled maps both come to: rows of map letters, within the limits.
import type { Point, Size } from '../grid/square.ts';
import { formatNumber, LIMITS } from '../kernel/limits.ts';
import type { Problem } from '../kernel/problems.ts';
import { refuse, type Where } from './errors.ts';
import type { Conversion } from './reading.ts';

/** A rectangle of squares. */
export type Area = Point & Size;

export interface Board extends Conversion {
  warnings: Problem[];
  /** What the rows cannot show, and must be mended before play. */
  faults?: Problem[];
  /** What only the author can settle. The rows are then a proposal, fit only for a preview. */
  questions?: Problem[];
  /** Where the source has a square of the board. */
  whereIs(x: number, y: number): Where;
}

/** Refuses a board as too large. The size is in words, since often only one side is known yet. */
export function refuseSize(size: string, where?: Where): never {
  const most = LIMITS.boardSide;
  return refuse(
    `the board is ${size}, over the limit of ${most} × ${most}; make it smaller`,
    where,
  );
}

/** Refuses a board with a side over the limit. Call it before anything of that size is allocated. */
export function checkSize(width: number, height: number, where?: Where): void {
  if (Math.max(width, height) > LIMITS.boardSide) refuseSize(`${width} × ${height}`, where);
}

/** Refuses a board with too many walls and robots. Pieces count among them. */
export function checkCrowding(rows: readonly string[]): void {
  const count = rows.reduce((sum, row) => sum + row.replaceAll(/[.P]+/g, '').length, 0);
  if (count <= LIMITS.wallsAndRobots) return;
  refuse(
    `${formatNumber(count)} walls and robots are over the limit of ${formatNumber(LIMITS.wallsAndRobots)}; remove some`,
  );
}

/** Moves the game's problems to where the source has their square, or else its first square. */
export function locateOnBoard(
  board: Pick<Board, 'whereIs'>,
  problems: readonly Problem[],
): Problem[] {
  return problems.map(({ message, square, malformed }) => {
    return { message, square, malformed, ...board.whereIs(square?.x ?? 0, square?.y ?? 0) };
  });
}
