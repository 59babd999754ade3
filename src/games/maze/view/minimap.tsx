// A map of a board that is larger than the window: where robots and pieces are thick, and what is in view.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { has } from '../../../grid/bit-grid.ts';
import { pointOf, type Point, type Size } from '../../../grid/square.ts';
import type { Area } from '../../../platform/graphics/area.ts';
import { channelsOf } from '../../../platform/graphics/colour.ts';
import { liveRun } from '../../../ui/live-run.ts';
import { piecesAt } from '../rules/queries.ts';
import type { MazeWorld } from '../rules/world.ts';
import { playerSquare } from './nearby.ts';
import type { MazeProps } from './presenter.ts';
import { paletteIn } from './scene/art.ts';

/** The map's longer side, in pixels. Each looks at a few squares, so a map costs the same on any board. */
const SIDE = 144;
const MOST_SAMPLED = 4;
const PIECE_COLOUR = '#8a90a8';

/** One kind of thing on the map: its colour, and a test for the squares that hold it. */
interface MapLayer {
  channels: number[];
  isOn(square: number): boolean;
}

/** Of two that cover as much of a block, the first shows. */
function layersOf(world: MazeWorld): MapLayer[] {
  const { robot, wall } = paletteIn(world);
  const layers: MapLayer[] = [
    { channels: channelsOf(robot), isOn: (square) => has(world.robots, square) },
    { channels: channelsOf(wall), isOn: (square) => has(world.walls, square) },
    {
      channels: channelsOf(PIECE_COLOUR),
      isOn: (square) => piecesAt(world, pointOf(world, square)).length > 0,
    },
  ];
  return world.legend.kinds.length > 1 ? layers : layers.slice(0, 2);
}

/** The share of a block's sampled squares that the layer is on. */
function shareOf({ isOn }: MapLayer, corner: number, offsets: readonly number[]): number {
  let found = 0;
  for (const offset of offsets) found += Number(isOn(corner + offset));
  return found / offsets.length;
}

/** The squares to sample in a block, counted from its top left corner. */
function sampleOffsets(board: Size, step: number): number[] {
  const side = Math.min(MOST_SAMPLED, Math.floor(step));
  return Array.from(
    { length: side * side },
    (_, i) => Math.floor(i / side) * board.width + (i % side),
  );
}

/** A block's red, green, blue and opacity: its commonest layer, and brighter the more squares have that. */
function colourOf(
  layers: readonly MapLayer[],
  corner: number,
  offsets: readonly number[],
): number[] {
  const shares = layers.map((layer) => shareOf(layer, corner, offsets));
  const most = Math.max(...shares);
  return [...layers[shares.indexOf(most)].channels, most ** 0.7];
}

/** The canvas takes the board's shape, with a pixel for each block of squares. */
function paint(canvas: HTMLCanvasElement, world: MazeWorld): void {
  const step = Math.max(1, Math.max(world.width, world.height) / SIDE);
  const [width, height] = [world.width, world.height].map((side) => Math.round(side / step) || 1);
  const image = new ImageData(width, height);
  const layers = layersOf(world);
  const offsets = sampleOffsets(world, step);
  for (let i = 0; i < width * height; i++) {
    const top = Math.floor(Math.floor(i / width) * step);
    const colour = colourOf(layers, top * world.width + Math.floor((i % width) * step), offsets);
    for (let c = 0; c < 4; c++) image.data[i * 4 + c] = 255 * colour[c];
  }
  Object.assign(canvas, { width, height }).getContext('2d')?.putImageData(image, 0, 0);
}

/** A style in percentages of the map, placed by its centre. */
function boxOver({ x, y, width, height }: Area, board: Size): Record<string, string> {
  const [left, across] = [x + width / 2, width].map((length) => `${(100 * length) / board.width}%`);
  const [top, down] = [y + height / 2, height].map((length) => `${(100 * length) / board.height}%`);
  return { left, top, width: across, height: down };
}

/** Where on the board a pointer over the map is, in squares. */
function pointUnder(event: PointerEvent, map: HTMLElement, world: MazeWorld): Point {
  const box = map.getBoundingClientRect();
  const x = ((event.clientX - box.left) / box.width) * world.width;
  const y = ((event.clientY - box.top) / box.height) * world.height;
  return { x, y };
}

/** Shown only while the board scrolls. A press on it looks there, until the next move. */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- one map, and the pointer on it
export function Minimap({ play, presenter }: MazeProps): JSX.Element | null {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { world } = liveRun(play);
  const { camera } = presenter.scene;
  const area = camera.window.value;
  useEffect(() => {
    if (canvas.current) paint(canvas.current, world);
  }, [play.revision.value, world, !area]);
  if (!area) return null;
  /** Looks at the place under the pointer, while it is down. */
  const look = (event: PointerEvent): void => {
    if (event.buttons) camera.pan(pointUnder(event, canvas.current!, world));
  };
  const player = { ...playerSquare(world), width: 1, height: 1 };
  return (
    <div class="maze-minimap">
      <div class="maze-map" onPointerDown={look} onPointerMove={look}>
        <canvas ref={canvas} role="img" aria-label="Map of the whole board" />
        <i class="maze-map-window" style={boxOver(area, world)} />
        <i class="maze-map-player" style={boxOver(player, world)} />
      </div>
      {Object.entries({ out: '-', in: '+' }).map(([way, sign]) => {
        const button = { tabIndex: -1, onClick: () => presenter.press(`zoom-${way}`) };
        return (
          <button key={way} type="button" aria-label={`Zoom ${way}`} {...button}>
            {sign}
          </button>
        );
      })}
    </div>
  );
}
