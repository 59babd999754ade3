// The board: its floor, its brick walls, and the neon that runs wherever a snake would crash.
import { hasPoint, type BitGrid } from '../../../../grid/bit-grid.ts';
import { DIRECTIONS } from '../../../../grid/direction.ts';
import { neighbour, onBoard, type Point } from '../../../../grid/square.ts';
import type { Area } from '../../../../platform/graphics/area.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import type { Floor } from '../../../../platform/graphics/floor.ts';
import {
  along,
  angleOf,
  middle,
  partIn,
  squaresIn,
} from '../../../../platform/graphics/squares.ts';
import { palette, PIXEL } from './art.ts';

/** Adds to `batch` a tube on each side of the floor `square` that has one of `walls`, or the edge. */
function drawTubes(batch: Batch, walls: BitGrid, square: Point): void {
  for (const direction of DIRECTIONS) {
    const beyond = neighbour(square, direction);
    if (onBoard(walls, beyond) && !hasPoint(walls, beyond)) continue;
    const place = along(middle(square), direction, 0.5 + PIXEL);
    const rotation = angleOf(direction) + Math.PI / 2;
    batch.add({ sprite: 'neon', ...place, rotation, tint: palette().wall, glow: 1.6 });
  }
}

/** Lays `floor`, and fills `batch` with what there is of `walls` in `area`. */
export function drawTerrain(floor: Floor, batch: Batch, walls: BitGrid, area: Area): void {
  const squares = [...squaresIn(partIn(walls, area))];
  floor.clear();
  floor.lay({ x: 0, y: 0, width: walls.width, height: walls.height }, palette().floor);
  batch.clear();
  for (const square of squares) {
    if (hasPoint(walls, square)) batch.add({ sprite: 'wall', ...middle(square), glow: 0 });
  }
  for (const square of squares) {
    if (!hasPoint(walls, square)) drawTubes(batch, walls, square);
  }
}
