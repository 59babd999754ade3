// The openings of a board: leaving by one edge, and coming in by the opposite one.
import { has, type BitGrid } from '../../../grid/bit-grid.ts';
import { across, DX, upOrDown } from '../../../grid/direction.ts';
import { clampToBoard, edgeSquares, type Point, type Size } from '../../../grid/square.ts';

/** The edge squares with no wall, in reading order. */
export function openingsOf(walls: BitGrid): number[] {
  return [...edgeSquares(walls)].filter((square) => !has(walls, square));
}

/** As a direction; STILL for a point on the board. Past a corner, left or right wins. */
export function sideLeft(size: Size, point: Point): number {
  const inside = clampToBoard(size, point);
  return across(point.x - inside.x) || upOrDown(point.y - inside.y);
}

/** Where a plain wrap would bring a point that is off the board back in, whatever stands there. */
export function straightAcross(size: Size, outside: Point): Point {
  const { x, y } = clampToBoard(size, outside);
  const sideways = DX[sideLeft(size, outside)] !== 0;
  return sideways ? { x: size.width - 1 - x, y } : { x, y: size.height - 1 - y };
}
