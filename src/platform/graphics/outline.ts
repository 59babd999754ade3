// A neon tube along the edge of the open squares of a board.
import { DIRECTIONS, DX, DY } from '../../grid/direction.ts';
import { neighbour, type Point } from '../../grid/square.ts';
import type { Batch, SpriteLook } from './batch.ts';
import type { Colour } from './colour.ts';
import { along, angleOf, middle } from './squares.ts';

export interface Outline {
  /** Whether a square, which may be off the board, lies inside the tube. */
  isOpen(square: Point): boolean;
  tint: Colour;
  /** The tube's width, in squares. */
  thickness: number;
}

/** The tube along one side of a square, longer where it turns a corner. */
function pieceOf(
  { isOpen, tint, thickness }: Outline,
  square: Point,
  direction: number,
): SpriteLook {
  const dx = DY[direction];
  const dy = DX[direction];
  const [after, before] = [1, -1].map((way) =>
    isOpen({ x: square.x + way * dx, y: square.y + way * dy }) ? 0 : thickness,
  );
  const { x, y } = along(middle(square), direction, (1 + thickness) / 2);
  const place = { x: x + (dx * (after - before)) / 2, y: y + (dy * (after - before)) / 2 };
  const size = { width: 1 + after + before, height: thickness };
  return { sprite: 'neon', ...place, ...size, rotation: angleOf(direction) + Math.PI / 2, tint };
}

/** The batch's atlas needs a `neon` sprite, one square long. */
export function drawOutline(batch: Batch, squares: readonly Point[], outline: Outline): void {
  const pieces = squares.filter(outline.isOpen).flatMap((square) => {
    const shut = DIRECTIONS.filter((direction) => !outline.isOpen(neighbour(square, direction)));
    return shut.map((direction) => pieceOf(outline, square, direction));
  });
  for (const piece of pieces) batch.add({ ...piece, glow: 1.6 });
  // Once more without glow, or each piece's light would show as a seam on the next.
  for (const piece of pieces) batch.add({ ...piece, glow: 0 });
}
