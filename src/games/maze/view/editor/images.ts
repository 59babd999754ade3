// The player and the pieces as small canvases, for the editor's board to stamp.
import { pathsOf, sizeOf } from '../../../../platform/graphics/sheet.ts';
import { resolvePiece } from '../../rules/pieces/piece.ts';
import { decal, pictureOf, type Decal } from '../pieces/decals.ts';
import { playerLook, SHEET, type Palette } from '../scene/art.ts';
import type { PiecePalette } from './palette.ts';

/** The image of what a unit stands for on the board; nothing for a wall or floor. */
export type Images = (unit: string) => HTMLCanvasElement | undefined;

/** An image's side in pixels of the art. It is more than a square's, to leave room for badges. */
export const IMAGE_SIDE = 22;

/** Canvas pixels to one of the art's. Decals are scaled down, and need the detail. */
const DETAIL = 6;

/** Draws one sprite, stretched to its place. */
function drawLayer(context: CanvasRenderingContext2D, layer: Decal): void {
  const { sheet = SHEET, sprite, x, y, width, height, flip } = layer;
  const art = sizeOf(sheet, sprite);
  context.setTransform(DETAIL, 0, 0, DETAIL, 0, 0);
  context.translate(IMAGE_SIDE / 2 + x, IMAGE_SIDE / 2 + y);
  context.rotate(layer.rotation ?? 0);
  context.scale((flip ? -width : width) / art.width, height / art.height);
  context.translate(-art.width / 2, -art.height / 2);
  for (const { fill, d } of pathsOf(sheet, sprite)) {
    context.fillStyle = fill;
    context.fill(new Path2D(d));
  }
}

/** The first layer is the lowest. */
function imageOf(layers: Decal[]): HTMLCanvasElement {
  const side = IMAGE_SIDE * DETAIL;
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  for (const layer of layers) drawLayer(canvas.getContext('2d')!, layer);
  return canvas;
}

/** Each part of a stack is smaller than the one below it, so that all show. */
function shrunk(layers: Decal[], height: number): Decal[] {
  const scale = 0.8 ** height;
  return layers.map((layer) => {
    const size = { width: layer.width * scale, height: layer.height * scale };
    return { ...layer, ...size, x: layer.x * scale, y: layer.y * scale };
  });
}

/** Each image is drawn when it is first asked for. A stack's has all its parts. */
export function imagesOf(palette: PiecePalette, colours: Palette, facing: number): Images {
  const { sprite, flip } = playerLook(facing);
  const known: Record<string, HTMLCanvasElement> = {};
  /** The layers of one part. */
  const layersOf = (part: string): Decal[] => {
    if (part === 'P') return [{ ...decal(sprite), flip }];
    const kind = palette.legend.kinds.find(({ unit }) => unit === part);
    return pictureOf(kind ?? palette.pieces.get(part) ?? resolvePiece({}), colours, palette.legend);
  };
  return (unit) => {
    if (unit === '#' || unit === '.') return undefined;
    known[unit] ??= imageOf(palette.partsOf(unit).flatMap((part, i) => shrunk(layersOf(part), i)));
    return known[unit];
  };
}
