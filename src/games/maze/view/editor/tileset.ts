// The maze's letters for the map editor, drawn on a flat canvas as the game draws them.
import { padded, type Area } from '../../../../platform/graphics/area.ts';
import { squaresIn } from '../../../../platform/graphics/squares.ts';
import type { Tileset } from '../../../../ui/editor/map-props.ts';
import type { Rows } from '../../../../ui/editor/rows.ts';
import { PIXEL, type Palette } from '../scene/art.ts';
import { BASIC_BRUSHES, nounOf, pieceBrushes } from './brushes.ts';
import { IMAGE_SIDE, imagesOf, type Images } from './images.ts';
import type { PiecePalette } from './palette.ts';

type Context = CanvasRenderingContext2D;
type Walls = Record<'lines' | 'solid', Path2D>;

/** The lines between squares are brighter than in play, to count by. */
const SEAM = '#1d2247';

/** Chequered tiles, with a seam of one pixel. */
function paintFloor(context: Context, area: Area, { floor }: Palette): void {
  const hair = 1 / context.getTransform().a;
  context.fillStyle = SEAM;
  context.fillRect(area.x, area.y, area.width, area.height);
  for (const { x, y } of squaresIn(area)) {
    context.fillStyle = floor.tiles[(x + y) % 2];
    context.fillRect(x, y, 1 - hair, 1 - hair);
  }
}

/** `lines` join the walls' middles, and `solid` fills the gaps between four. */
function wallPaths(rows: Rows, area: Area): Walls {
  const lines = new Path2D();
  const solid = new Path2D();
  for (const { x, y } of squaresIn(padded(area, 1))) {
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

/** The player and the pieces. They are smoothed only where they are small. */
function paintFigures(context: Context, rows: Rows, area: Area, figures: Images): void {
  const side = IMAGE_SIDE * PIXEL;
  context.imageSmoothingEnabled = context.getTransform().a * PIXEL < 1.5;
  for (const { x, y } of squaresIn(area)) {
    const image = figures(rows[y][x]);
    if (!image) continue;
    context.drawImage(image, x + (1 - side) / 2, y + (1 - side) / 2, side, side);
  }
}

/** The brushes and the art for one level. */
export function mazeTileset(colours: Palette, facing: number, palette: PiecePalette): Tileset {
  const figures = imagesOf(palette, colours, facing);
  /** Floor first, then walls, then figures. */
  const paint: Tileset['paint'] = (context, rows, area) => {
    paintFloor(context, area, colours);
    paintWalls(context, wallPaths(rows, area), colours.wall);
    paintFigures(context, rows, area, figures);
  };
  const brushes = { brushes: BASIC_BRUSHES, pieces: pieceBrushes(palette) };
  return { ...palette.letters, ...brushes, nounOf: (unit) => nounOf(palette, unit), paint };
}
