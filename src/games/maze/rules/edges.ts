// Leaving the board by one edge, and coming in by the opposite one.
import { across, DX, upOrDown } from '../../../grid/direction.ts';
import { clampToBoard, type Point, type Size } from '../../../grid/square.ts';

/** The side by which `point` is off a board of `size`; STILL if it is on the board. */
export function sideLeft(size: Size, point: Point): number {
  const inside = clampToBoard(size, point);
  return across(point.x - inside.x) || upOrDown(point.y - inside.y);
}

/** The square on the far edge of a board of `size`, straight across from `outside`. */
export function straightAcross(size: Size, outside: Point): Point {
  const { x, y } = clampToBoard(size, outside);
  const sideways = DX[sideLeft(size, outside)] !== 0;
  return sideways ? { x: size.width - 1 - x, y } : { x, y: size.height - 1 - y };
}
