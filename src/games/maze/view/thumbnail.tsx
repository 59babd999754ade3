// A level's board in small, for the level picker.
import type { JSX } from 'preact';
import { directionNamed } from '../../../grid/direction.ts';
import type { ThumbnailProps } from '../../../ui/game-view.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { legendOf, squaresOf, startsOf, type Kind } from '../rules/pieces/kinds.ts';
import { roomMap } from '../rules/rooms.ts';
import { levelSchema, type MazeLevel } from '../rules/schema.ts';
import { PiecePicture } from './piece-picture.tsx';
import { paletteOf, playerLook, SHEET, type Palette } from './scene/art.ts';

/** A board with a longer side gets no picture: nothing on it could be made out. */
const LONGEST_SIDE = 64;
/** Past this many figures, those that never move are plain squares. If the rest are as many, they are left out. */
const MOST_FIGURES = 80;

/** Every square of a board, with what stands on it. */
export function squaresIn(rows: readonly string[]): { x: number; y: number; unit: string }[] {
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

/** A board's walls, at one unit a square. */
export function WallPaths({
  rows,
  colour,
}: {
  rows: readonly string[];
  colour: string;
}): JSX.Element {
  const walls = { d: wallPath(rows), 'stroke-linecap': 'square' } as const;
  return (
    <>
      <path {...walls} stroke={colour} stroke-width={0.5} />
      <path {...walls} stroke="#04030c" stroke-width={0.24} opacity={0.7} />
    </>
  );
}

/** What is drawn for each letter of a level, one unit wide. In a stack, the floor is beneath the rest. */
function figuresOf(level: MazeLevel, palette: Palette): Map<string, JSX.Element[]> {
  const { sprite } = playerLook(directionNamed(level.facing));
  const player = <Sprite key="P" sheet={SHEET} name={sprite} scale={1 / 16} />;
  const figures = startsOf(level).map(({ unit, kinds, hasPlayer }) => {
    const pictures = kinds
      .toSorted((a, b) => heightOf(a) - heightOf(b))
      .map((kind) => (
        <g key={kind.index} transform="translate(-0.1875 -0.1875)">
          <PiecePicture piece={kind} legend={legendOf(level)} size={22 / 16} palette={palette} />
        </g>
      ));
    return [unit, hasPlayer ? [...pictures, player] : pictures] as const;
  });
  return new Map(figures);
}

/** 1 for what stands on the floor, and 0 for what lies flat. */
function heightOf({ traits }: Kind): number {
  return Number(Boolean(traits.solid ?? traits.robot));
}

/** The figures on a board. A crowded one keeps its shape, since its blocks become one path. */
function Figures({
  level,
  rows,
  palette,
}: {
  level: MazeLevel;
  rows: readonly string[];
  palette: Palette;
}): JSX.Element {
  const figures = figuresOf(level, palette);
  const placed = squaresIn(rows).filter(({ unit }) => figures.has(unit));
  const blocks = startsOf(level).filter(({ kinds }) =>
    kinds.some(({ traits }) => traits.solid && !traits.pushable && !traits.robot),
  );
  const plain = new Set(placed.length > MOST_FIGURES ? blocks.map(({ unit }) => unit) : []);
  const squares = placed
    .filter(({ unit }) => plain.has(unit))
    .map(({ x, y }) => `M${x} ${y}h.9v.9h-.9z`);
  const drawn = placed.filter(({ unit }) => !plain.has(unit));
  return (
    <>
      <path d={squares.join('')} fill="#566078" />
      {(drawn.length > MOST_FIGURES ? [] : drawn).map(({ x, y, unit }) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
          {figures.get(unit)}
        </g>
      ))}
    </>
  );
}

/** A level that is laid out at random has no picture. */
export function Thumbnail({ file, place }: ThumbnailProps): JSX.Element | null {
  const level = levelSchema.parse(file);
  const rows = level.map ? squaresOf(level) : level.room ? roomMap(level.room) : [];
  const width = Math.max(0, ...rows.map((row) => row.length));
  if (width === 0 || Math.max(width, rows.length) > LONGEST_SIDE) return null;
  const palette = paletteOf(level.level ?? place);
  return (
    <svg viewBox={`0 0 ${width} ${rows.length}`} aria-hidden="true">
      <path d={`M.5 .5h${width - 1}v${rows.length - 1}H.5z`} fill={palette.wall} opacity={0.12} />
      <WallPaths rows={rows} colour={palette.wall} />
      <Figures level={level} rows={rows} palette={palette} />
    </svg>
  );
}
