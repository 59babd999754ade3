// The player and the pieces as small canvases, for the editor's board to stamp.
import { pathsOf, sizeOf, tinted, type Sheet } from '../../../../platform/graphics/sheet.ts';
import type { Piece } from '../../rules/pieces/kinds.ts';
import { startingAppearance } from '../pieces/appearance.ts';
import { bodyOf } from '../pieces/body.ts';
import { decalsOf, type Decal } from '../pieces/decals.ts';
import { playerLook, SHEET, type Palette } from '../scene/art.ts';

/** An image's side in pixels of the art. It is more than a square's, to leave room for badges. */
export const IMAGE_SIDE = 22;

/** Canvas pixels to one of the art's. Decals are scaled down, and need the detail. */
const DETAIL = 6;

/** Draws one sprite, stretched to its place. */
function drawLayer(context: CanvasRenderingContext2D, sheet: Sheet, decal: Decal): void {
  const { sprite, x, y, width, height, flip } = decal;
  const art = sizeOf(sheet, sprite);
  context.setTransform(DETAIL, 0, 0, DETAIL, 0, 0);
  context.translate(IMAGE_SIDE / 2 + x, IMAGE_SIDE / 2 + y);
  context.scale((flip ? -width : width) / art.width, height / art.height);
  context.translate(-art.width / 2, -art.height / 2);
  for (const { fill, d } of pathsOf(sheet, sprite)) {
    context.fillStyle = fill;
    context.fill(new Path2D(d));
  }
}

/** A sprite of `sheet` at the centre, with decals over it. */
function imageOf(
  sheet: Sheet,
  look: Pick<Decal, 'sprite' | 'flip'>,
  decals: Decal[] = [],
): HTMLCanvasElement {
  const side = IMAGE_SIDE * DETAIL;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const context = canvas.getContext('2d')!;
  drawLayer(context, sheet, { ...look, x: 0, y: 0, ...sizeOf(sheet, look.sprite) });
  for (const decal of decals) drawLayer(context, SHEET, decal);
  return canvas;
}

/** The player, standing still. */
export function playerImage(facing: number): HTMLCanvasElement {
  return imageOf(SHEET, playerLook(facing));
}

/** A piece as it is when its level starts. */
export function pieceImage(piece: Piece, colours: Palette): HTMLCanvasElement {
  const appearance = startingAppearance(piece);
  const { sprite, tint } = bodyOf(appearance, colours);
  return imageOf(tinted(SHEET, tint), { sprite }, decalsOf(appearance));
}
