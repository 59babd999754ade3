// The maze's letters for the map editor, drawn on a flat canvas as the game draws them.
import type { Point } from '../../../../grid/square.ts';
import type { Area } from '../../../../platform/graphics/area.ts';
import { channelsOf } from '../../../../platform/graphics/colour.ts';
import type { Tileset } from '../../../../ui/editor/map-props.ts';
import type { Rows } from '../../../../ui/editor/rows.ts';
import { resolvePiece } from '../../rules/pieces/kinds.ts';
import { PIXEL, type Palette } from '../scene/art.ts';
import { BASIC_BRUSHES, pieceBrushes } from './brushes.ts';
import { IMAGE_SIDE, pieceImage, playerImage } from './images.ts';
import type { PiecePalette } from './palette.ts';

type Context = CanvasRenderingContext2D;
type Walls = Record<'lines' | 'solid', Path2D>;

/** The lines between squares are brighter than in play, to count by. */
const SEAM = '#1d2247';

/** In reading order. A margin reaches past the area, and so may leave the board. */
function* squaresOf({ x, y, width, height }: Area, margin = 0): Generator<Point> {
  for (let row = y - margin; row < y + height + margin; row++) {
    for (let column = x - margin; column < x + width + margin; column++)
      yield { x: column, y: row };
  }
}

/** The colour whose red, green and blue are `channels`, each from 0 to 1. */
function cssColour(channels: readonly number[]): string {
  return `rgb(${channels.map((channel) => 255 * channel).join(' ')})`;
}

/** Chequered tiles, with a seam of one pixel. */
function paintFloor(context: Context, area: Area, { floor }: Palette): void {
  const tiles = floor.tiles.map((tile) => cssColour(channelsOf(tile)));
  const hair = 1 / context.getTransform().a;
  context.fillStyle = SEAM;
  context.fillRect(area.x, area.y, area.width, area.height);
  for (const { x, y } of squaresOf(area)) {
    context.fillStyle = tiles[(x + y) % 2];
    context.fillRect(x, y, 1 - hair, 1 - hair);
  }
}

/** `lines` join the walls' middles, and `solid` fills the gaps between four. */
function wallPaths(rows: Rows, area: Area): Walls {
  const lines = new Path2D();
  const solid = new Path2D();
  for (const { x, y } of squaresOf(area, 1)) {
    if (rows[y]?.[x] !== '#') continue;
    const right = rows[y][x + 1] === '#';
    const below = rows[y + 1]?.[x] === '#';
    lines.moveTo(x + (right ? 1.5 : 0.501), y + 0.5);
    lines.lineTo(x + 0.5, y + 0.5);
    if (below) lines.lineTo(x + 0.5, y + 1.5);
    if (right && below && rows[y + 1][x + 1] === '#') solid.rect(x + 0.5, y + 0.5, 1, 1);
  }
  return { lines, solid };
}

/** Neon tubes: a glow, an edge and a core. */
function paintWalls(context: Context, { lines, solid }: Walls, colour: string): void {
  Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
  /** Strokes all the lines once. */
  const pass = (lineWidth: number, strokeStyle: string): void =>
    Object.assign(context, { lineWidth, strokeStyle }).stroke(lines);
  for (const width of [1.1, 0.95, 0.82]) pass(width, `${colour}24`);
  pass(0.7, '#a8dcff');
  pass(0.61, colour);
  for (const width of [0.58, 0.52, 0.44]) pass(width, '#06122ea0');
  context.fillStyle = '#08193c';
  context.fill(solid);
  pass(0.05, '#63d6ffb0');
}

/** Draws the player and the pieces. `figures` has their images by letter. */
function paintFigures(
  context: Context,
  rows: Rows,
  area: Area,
  figures: Record<string, HTMLCanvasElement>,
): void {
  const side = IMAGE_SIDE * PIXEL;
  context.imageSmoothingEnabled = context.getTransform().a * PIXEL < 1.5;
  for (const { x, y } of squaresOf(area)) {
    const image = figures[rows[y][x]];
    if (!image) continue;
    context.drawImage(image, x + (1 - side) / 2, y + (1 - side) / 2, side, side);
  }
}

/** The images of the player and of every piece that can be drawn, by the unit that stands for each. */
function figuresOf(
  colours: Palette,
  facing: number,
  { entries }: PiecePalette,
): Record<string, HTMLCanvasElement> {
  return {
    P: playerImage(facing),
    R: pieceImage(resolvePiece('robot'), colours),
    ...Object.fromEntries(entries.map((entry) => [entry.unit, pieceImage(entry, colours)])),
  };
}

/** The brushes and the art for one level. */
export function mazeTileset(colours: Palette, facing: number, palette: PiecePalette): Tileset {
  const figures = figuresOf(colours, facing, palette);
  /** Floor first, then walls, then figures. */
  const paint: Tileset['paint'] = (context, rows, area) => {
    paintFloor(context, area, colours);
    paintWalls(context, wallPaths(rows, area), colours.wall);
    paintFigures(context, rows, area, figures);
  };
  const brushes = { brushes: BASIC_BRUSHES, pieces: pieceBrushes(palette.listed) };
  return { blank: '.', single: 'P', mirrorImages: palette.mirrorImages, ...brushes, paint };
}
