// The board: its floor, its brick walls, and the neon that runs wherever a snake would crash.
import { hasPoint, type BitGrid } from '../../../../grid/bit-grid.ts';
import { onBoard } from '../../../../grid/square.ts';
import { areaOf, type Area } from '../../../../platform/graphics/area.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import type { Floor } from '../../../../platform/graphics/floor.ts';
import { drawOutline } from '../../../../platform/graphics/outline.ts';
import { middle, clipToBoard, squaresIn } from '../../../../platform/graphics/squares.ts';
import { palette, PIXEL } from './art.ts';

/** The floor is laid whole, and the walls only within the area. */
export function drawBackground(floor: Floor, batch: Batch, walls: BitGrid, area: Area): void {
  const squares = [...squaresIn(clipToBoard(walls, area))];
  floor.clear();
  floor.lay(areaOf(walls), palette().floor);
  batch.clear();
  for (const square of squares) {
    if (hasPoint(walls, square)) batch.add({ sprite: 'wall', ...middle(square), glow: 0 });
  }
  drawOutline(batch, squares, {
    isOpen: (square) => onBoard(walls, square) && !hasPoint(walls, square),
    tint: palette().wall,
    thickness: 2 * PIXEL,
  });
}
