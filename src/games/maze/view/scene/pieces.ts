// Robots and pieces in a level that has pieces. Only the squares in view are visited.
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { clipToBoard, squaresIn } from '../../../../platform/graphics/squares.ts';
import { hasComponent } from '../../../../kernel/ecs.ts';
import { isSolid, piecesAt } from '../../rules/queries.ts';
import { appearanceOf, type Appearance } from '../pieces/appearance.ts';
import { bodyOf } from '../pieces/body.ts';
import { decalsOf } from '../pieces/decals.ts';
import { PIXEL } from './art.ts';
import type { DrawContext, Layers } from './draw-context.ts';
import { glideTo, shifted, stepOf, type Glide } from './glide.ts';
import { drawRanges } from './ranges.ts';

/** With more squares in view than this, a piece is too small for its glow, decals and ranges to be seen. */
const MOST_DETAILED = 8000;

/** Whether a piece lights the floor round it. */
function shines({ traits, held }: Appearance): boolean {
  return Boolean(traits.Robot ?? traits.Pickup ?? traits.Mirror ?? traits.Explodes ?? held);
}

/** Adds what lies over a piece's body, to glide with it. */
function drawDecals(batch: Batch, appearance: Appearance, glide: Glide): void {
  for (const { sprite, x, y, width, height, flip } of decalsOf(appearance)) {
    const place = shifted(glide, { x: x * PIXEL, y: y * PIXEL });
    batch.add({ sprite, ...place, width: width * PIXEL, height: height * PIXEL, flip, glow: 0 });
  }
}

/** Adds one robot or piece. What can be walked on lies in the layer beneath the figures. */
export function drawPiece(layers: Layers, context: DrawContext, eid: number, glide: Glide): void {
  const { world, area, palette } = context;
  const stands = hasComponent(world, eid, world.components.Robot) || isSolid(world, eid);
  const batch = stands ? layers.figures : layers.marks;
  const appearance = appearanceOf(world, eid);
  const body = bodyOf(appearance, palette);
  const phase = (world.serial[eid] * 3) % 8;
  if (area.width * area.height > MOST_DETAILED)
    return batch.add({ ...body, ...glide, phase, glow: 0 });
  batch.add({ ...body, ...glide, phase, glow: shines(appearance) ? 0.45 : 0.2 });
  drawDecals(batch, appearance, glide);
  if (shines(appearance))
    layers.pools.add({ shape: 'pool', ...glide, tint: body.tint, radius: 1.35, strength: 0.2 });
  drawRanges(layers.ranges, context, eid, glide);
}

/** Adds the pieces in view that are not robots. */
export function drawPieces(layers: Layers, context: DrawContext): void {
  const { world, area } = context;
  if (world.legend.kinds.length === 1) return;
  for (const square of squaresIn(clipToBoard(world, area))) {
    for (const piece of piecesAt(world, square))
      drawPiece(layers, context, piece, glideTo(square, stepOf(context, piece)));
  }
}
