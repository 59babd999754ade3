// Placing sprites on a board of squares, each one unit wide.
import { forEachSquare, type BitGrid } from '../../grid/bit-grid.ts';
import { DX, DY } from '../../grid/direction.ts';
import type { Point, Size } from '../../grid/square.ts';
import type { Area } from './area.ts';

/** A square's own coordinates are its top left corner. */
export function middle({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

/** The steps need not be whole. */
export function along({ x, y }: Point, direction: number, steps: number): Point {
  return { x: x + DX[direction] * steps, y: y + DY[direction] * steps };
}

/** In radians, for a sprite that is drawn facing right. */
export function angleOf(direction: number): number {
  return Math.atan2(DY[direction], DX[direction]);
}

/** Visits the grid's set squares that the area touches, in reading order. */
export function forEachIn(grid: BitGrid, area: Area, visit: (square: Point) => void): void {
  const { x, y: top, width, height } = clipToBoard(grid, area);
  for (let y = top; y < top + height; y++) {
    const first = y * grid.width;
    forEachSquare(grid, (square) => visit({ x: square - first, y }), first + x, first + x + width);
  }
}

/** Also rounds outward to whole squares. */
export function clipToBoard(board: Size, area: Area): Area {
  const x = Math.max(0, Math.floor(area.x));
  const y = Math.max(0, Math.floor(area.y));
  const right = Math.min(board.width, Math.ceil(area.x + area.width));
  const bottom = Math.min(board.height, Math.ceil(area.y + area.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** In reading order. The area must be in whole squares. */
export function* squaresIn(area: Area): Generator<Point> {
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) yield { x, y };
  }
}
