// The maze's letters for the map editor, drawn on a flat canvas as the game draws them.
import type { Point } from '../../../../grid/square.ts';
import type { Area } from '../../../../platform/graphics/area.ts';
import { channelsOf } from '../../../../platform/graphics/colour.ts';
import { pixelsOf, sizeOf } from '../../../../platform/graphics/sheet.ts';
import type { Brush, Tileset } from '../../../../ui/editor/map-props.ts';
import type { Rows } from '../../../../ui/editor/rows.ts';
import { PIXEL, playerLook, SHEET, type Palette } from '../scene/art.ts';

type Context = CanvasRenderingContext2D;
type Walls = Record<'lines' | 'solid', Path2D>;

const BRUSHES: Brush[] = [
  { letter: '#', label: 'Wall', noun: 'wall' },
  { letter: 'R', label: 'Robot', noun: 'robot' },
  { letter: 'P', label: 'Player', noun: 'player' },
  { letter: '.', label: 'Erase', noun: 'floor' },
];

/** The lines between squares are brighter than in play, to count by. */
const SEAM = '#1d2247';

/** The squares of `area`, and those within `margin` of it. */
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

/** The sprite `name` on a canvas of its own: multiplied by `tint`, and facing the other way if `flip`. */
function spriteImage(name: string, tint = '#ffffff', flip = false): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), sizeOf(SHEET, name));
  const context = canvas.getContext('2d')!;
  for (const { x, y, letter, colour } of pixelsOf(SHEET, name)) {
    const shares = channelsOf(SHEET.untinted?.includes(letter) ? '#ffffff' : tint);
    context.fillStyle = cssColour(channelsOf(colour).map((channel, i) => channel * shares[i]));
    context.fillRect(flip ? canvas.width - 1 - x : x, y, 1, 1);
  }
  return canvas;
}

/** Lays the floor of `area` in `context`, in the tiles of `palette`. */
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

/** The walls of `rows` in `area`: the `lines` that join their middles, and the `solid` parts between four. */
function wallPaths(rows: Rows, area: Area): Walls {
  const [lines, solid] = [new Path2D(), new Path2D()];
  for (const { x, y } of squaresOf(area, 1)) {
    if (rows[y]?.[x] !== '#') continue;
    const [right, below] = [rows[y][x + 1] === '#', rows[y + 1]?.[x] === '#'];
    lines.moveTo(x + (right ? 1.5 : 0.501), y + 0.5);
    lines.lineTo(x + 0.5, y + 0.5);
    if (below) lines.lineTo(x + 0.5, y + 1.5);
    if (right && below && rows[y + 1][x + 1] === '#') solid.rect(x + 0.5, y + 0.5, 1, 1);
  }
  return { lines, solid };
}

/** Draws the walls that are `lines` and `solid` to `context`: tubes of `colour`, with a glow and a core. */
function paintWalls(context: Context, { lines, solid }: Walls, colour: string): void {
  Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
  /** Goes over the lines, `lineWidth` wide, in `strokeStyle`. */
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

/** Draws on each square of `rows` in `area` that has one among `figures`, by letter, to `context`. */
function paintFigures(
  context: Context,
  rows: Rows,
  area: Area,
  figures: Record<string, HTMLCanvasElement>,
): void {
  context.imageSmoothingEnabled = context.getTransform().a * PIXEL < 1.5;
  for (const { x, y } of squaresOf(area)) {
    const image = figures[rows[y][x]];
    if (!image) continue;
    const [width, height] = [image.width * PIXEL, image.height * PIXEL];
    context.drawImage(image, x + (1 - width) / 2, y + (1 - height) / 2, width, height);
  }
}

/** The maze's tileset in `palette`, with the player `facing` that direction. */
export function mazeTileset(palette: Palette, facing: number): Tileset {
  const { sprite, flip } = playerLook(facing);
  const figures = {
    P: spriteImage(sprite, undefined, flip),
    R: spriteImage('piece-robot', palette.robot),
  };
  /** Draws `area` of `rows` to `context`. */
  const paint: Tileset['paint'] = (context, rows, area) => {
    paintFloor(context, area, palette);
    paintWalls(context, wallPaths(rows, area), palette.wall);
    paintFigures(context, rows, area, figures);
  };
  return { blank: '.', single: 'P', brushes: BRUSHES, paint };
}
