// A level's board in small, for the level picker.
import type { JSX } from 'preact';
import { directionNamed } from '../../../grid/direction.ts';
import type { ThumbnailProps } from '../../../ui/game-view.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { kindsOf, squaresOf } from '../rules/pieces/kinds.ts';
import { roomMap } from '../rules/rooms.ts';
import { levelSchema, type MazeLevel } from '../rules/schema.ts';
import { PiecePicture } from './piece-picture.tsx';
import { paletteOf, playerLook, SHEET, type Palette } from './scene/art.ts';

/** A board with a longer side gets no picture: nothing on it could be made out. */
const LONGEST_SIDE = 64;
/** Past this many figures, only the walls are drawn. */
const MOST_FIGURES = 80;

/** Every square of a board, with what stands on it. */
function squaresIn(rows: readonly string[]): { x: number; y: number; unit: string }[] {
  return rows.flatMap((row, y) => row.split('').map((unit, x) => ({ x, y, unit })));
}

/** The lines that join the middles of neighbouring walls. A lone wall is a dot. */
function wallPath(rows: readonly string[]): string {
  const walls = squaresIn(rows).filter(({ unit }) => unit === '#');
  const joins = walls.map(({ x, y }) => {
    const from = `M${x + 0.5} ${y + 0.5}`;
    return `${from}h${Number(rows[y][x + 1] === '#')}${from}v${Number(rows[y + 1]?.[x] === '#')}`;
  });
  return joins.join('');
}

/** What is drawn for each letter of a level, one unit wide. */
function figuresOf(level: MazeLevel, palette: Palette): Map<string, JSX.Element> {
  const { sprite } = playerLook(directionNamed(level.facing));
  const figures = new Map([['P', <Sprite key="P" sheet={SHEET} name={sprite} scale={1 / 16} />]]);
  for (const kind of kindsOf(level)) {
    const picture = <PiecePicture piece={kind} size={22 / 16} palette={palette} />;
    figures.set(kind.unit, <g transform="translate(-0.1875 -0.1875)">{picture}</g>);
  }
  return figures;
}

/** A level that is laid out at random has no picture. */
export function Thumbnail({ file, place }: ThumbnailProps): JSX.Element | null {
  const level = levelSchema.parse(file);
  const rows = level.map ? squaresOf(level) : level.room ? roomMap(level.room) : [];
  const width = Math.max(0, ...rows.map((row) => row.length));
  if (width === 0 || Math.max(width, rows.length) > LONGEST_SIDE) return null;
  const palette = paletteOf(level.level ?? place);
  const figures = figuresOf(level, palette);
  const placed = squaresIn(rows).filter(({ unit }) => figures.has(unit));
  const walls = { d: wallPath(rows), 'stroke-linecap': 'square' } as const;
  return (
    <svg viewBox={`0 0 ${width} ${rows.length}`} aria-hidden="true">
      <path d={`M.5 .5h${width - 1}v${rows.length - 1}H.5z`} fill={palette.wall} opacity={0.12} />
      <path {...walls} stroke={palette.wall} stroke-width={0.5} />
      <path {...walls} stroke="#04030c" stroke-width={0.24} opacity={0.7} />
      {(placed.length > MOST_FIGURES ? [] : placed).map(({ x, y, unit }) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
          {figures.get(unit)}
        </g>
      ))}
    </svg>
  );
}
