// What grids and Tiled maps both come to: rows of wall, floor, player and robot, within the limits.
import { grouped, LIMITS } from '../kernel/limits.ts';
import type { Problem } from '../kernel/problems.ts';
import { refuse, type Where } from './places.ts';

export interface Board {
  /** Rows of `#`, `.`, `P` and `R`, all of one length. */
  rows: string[];
  warnings: Problem[];
  /** What the rows cannot show, and must be mended before play. */
  faults?: Problem[];
  /** Where the source has square (`x`, `y`). */
  whereIs(x: number, y: number): Where;
}

/** Refuses, at `where`, a board whose `size`, in words, is too large. */
export function refuseSize(size: string, where?: Where): never {
  const most = LIMITS.boardSide;
  return refuse(
    `the board is ${size}, over the limit of ${most} × ${most}; make it smaller`,
    where,
  );
}

/** Refuses, at `where`, a board of `width` and `height` if that is too large. */
export function checkSize(width: number, height: number, where?: Where): void {
  if (Math.max(width, height) > LIMITS.boardSide) refuseSize(`${width} × ${height}`, where);
}

/** Refuses `rows` if they hold too many walls and robots. */
export function checkCrowding(rows: readonly string[]): void {
  const count = rows.reduce((sum, row) => sum + row.replaceAll(/[.P]+/g, '').length, 0);
  if (count <= LIMITS.wallsAndRobots) return;
  refuse(
    `${grouped(count)} walls and robots are over the limit of ${grouped(LIMITS.wallsAndRobots)}; remove some`,
  );
}

/** `problems` with the level made of `board`, each where the source has its square, or the first. */
export function locateOnBoard(board: Board, problems: readonly Problem[]): Problem[] {
  return problems.map(({ message, square, malformed }) => {
    return { message, square, malformed, ...board.whereIs(square?.x ?? 0, square?.y ?? 0) };
  });
}
