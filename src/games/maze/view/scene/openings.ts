// The openings that are in view.
import { hasPoint, type BitGrid } from '../../../../grid/bit-grid.ts';
import { DIRECTIONS, DX } from '../../../../grid/direction.ts';
import { neighbour, onBoard, type Point } from '../../../../grid/square.ts';
import type { Area } from '../../../../platform/graphics/area.ts';

/** The whole numbers from 0 to below `limit` that a span of `length` from `start` touches. */
function touched(start: number, length: number, limit: number): number[] {
  const first = Math.max(0, Math.floor(start));
  return Array.from(
    { length: Math.min(limit, Math.ceil(start + length)) - first },
    (_, i) => first + i,
  );
}

/** The openings in `walls` that `area` touches, each with a `direction` that leads off the board. */
export function openingsIn(walls: BitGrid, area: Area): (Point & { direction: number })[] {
  const columns = touched(area.x, area.width, walls.width);
  const rows = touched(area.y, area.height, walls.height);
  return DIRECTIONS.flatMap((direction) => {
    /** Whether a step `direction` from `x`, `y` leaves the board. */
    const leaves = (x: number, y: number): boolean => !onBoard(walls, neighbour({ x, y }, direction));
    const side =
      DX[direction] === 0
        ? rows.filter((y) => leaves(0, y)).flatMap((y) => columns.map((x) => ({ x, y, direction })))
        : columns.filter((x) => leaves(x, 0)).flatMap((x) => rows.map((y) => ({ x, y, direction })));
    return side.filter((square) => !hasPoint(walls, square));
  });
}
