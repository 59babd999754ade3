// Leaving the board by one edge, and coming in by the opposite one.
import { across, DX, upOrDown } from '../../../grid/direction.ts';
import { clampToBoard, type Point, type Size } from '../../../grid/square.ts';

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
