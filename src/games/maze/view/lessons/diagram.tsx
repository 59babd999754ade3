// A lesson's picture: its board, with the arrows that the real rules give for its move.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { DOWN } from '../../../../grid/direction.ts';
import { startRun } from '../../../../kernel/run.ts';
import type { SpriteLook } from '../../../../platform/graphics/batch.ts';
import { sizeOf, tinted } from '../../../../platform/graphics/sheet.ts';
import { middle } from '../../../../platform/graphics/squares.ts';
import { maze } from '../../rules/game.ts';
import { arrowsOf } from '../forecast/arrows.ts';
import { forecast, type Forecast } from '../forecast/forecast.ts';
import { Layer } from '../piece-picture.tsx';
import { paletteOf, PIXEL, playerLook, SHEET, type Palette } from '../scene/art.ts';
import { squaresIn, WallPaths } from '../thumbnail.tsx';
import type { Lesson } from './lessons.ts';

/** The room round the board, in squares, for an arrow that leaves it. */
const MARGIN = { x: 0.4, y: 0.05 };

/** Plays the lesson's move, by the rules of a puzzle. */
export function forecastOf({ map, move }: Lesson): Forecast {
  const plan = { mode: 'custom', levels: [{ map, puzzle: true }], seed: 1, start: 1 };
  return forecast(startRun(maze, plan).world, move)!;
}

/** The lesson's figures, and the arrows over them. */
function spritesOf(lesson: Lesson, palette: Palette): SpriteLook[] {
  const robot = { sprite: palette.robotSprite, tint: palette.robot };
  const figures = squaresIn(lesson.map)
    .filter(({ unit }) => 'PR'.includes(unit))
    .map((square) => ({ ...(square.unit === 'P' ? playerLook(DOWN) : robot), ...middle(square) }));
  return [...figures, ...arrowsOf(forecastOf(lesson), palette)];
}

/** One sprite, as a batch would draw it on the board. */
function BoardSprite({ look }: { look: SpriteLook }): JSX.Element {
  const art = sizeOf(SHEET, look.sprite);
  const { width = art.width * PIXEL, tint = '#ffffff', alpha } = look;
  const size = { width, height: (width * art.height) / art.width };
  return (
    <g opacity={alpha}>
      <Layer {...look} {...size} tint={undefined} sheet={tinted(SHEET, String(tint))} />
    </g>
  );
}

/** It is decoration to a screen reader: the lesson's text says the same. */
export function Diagram({ lesson }: { lesson: Lesson }): JSX.Element {
  const palette = paletteOf(1);
  const sprites = useMemo(() => spritesOf(lesson, palette), [lesson, palette.wall]);
  const { map } = lesson;
  const box = [-MARGIN.x, -MARGIN.y, map[0].length + 2 * MARGIN.x, map.length + 2 * MARGIN.y];
  return (
    <svg viewBox={box.join(' ')} aria-hidden="true">
      {squaresIn(map).map(({ x, y }) => (
        <rect key={`${x} ${y}`} x={x + 0.03} y={y + 0.03} width={0.94} height={0.94} />
      ))}
      <WallPaths rows={map} colour={palette.wall} />
      {sprites.map((look, i) => (
        <BoardSprite key={i} look={look} />
      ))}
    </svg>
  );
}
