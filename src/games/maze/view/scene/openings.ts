// The openings that are in view.
import { hasPoint, type BitGrid } from '../../../../grid/bit-grid.ts';
import { DIRECTIONS, DOWN, DX, RIGHT } from '../../../../grid/direction.ts';
import { neighbour, onBoard, type Point } from '../../../../grid/square.ts';
import type { Area } from '../../../../platform/graphics/area.ts';
import { clipToBoard, squaresIn } from '../../../../platform/graphics/squares.ts';

/** An area's last row or column in that direction. */
function edgeOf(area: Area, direction: number): Area {
  const x = direction === RIGHT ? area.x + area.width - 1 : area.x;
  const y = direction === DOWN ? area.y + area.height - 1 : area.y;
  return DX[direction] === 0 ? { ...area, y, height: 1 } : { ...area, x, width: 1 };
}

/** Each has the direction that leads off the board, so an open corner counts twice. */
export function openingsIn(walls: BitGrid, area: Area): (Point & { direction: number })[] {
  return DIRECTIONS.flatMap((direction) =>
    [...squaresIn(edgeOf(clipToBoard(walls, area), direction))]
      .filter((square) => !onBoard(walls, neighbour(square, direction)) && !hasPoint(walls, square))
      .map((square) => ({ ...square, direction })),
  );
}
