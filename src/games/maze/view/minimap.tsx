// A map of a board that is larger than the window: where the robots are thick, and what is in view.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { has, type BitGrid } from '../../../grid/bit-grid.ts';
import { positionOf } from '../../../grid/position.ts';
import type { Size } from '../../../grid/square.ts';
import type { Area } from '../../../platform/graphics/area.ts';
import { channelsOf } from '../../../platform/graphics/colour.ts';
import { playerOf } from '../rules/queries.ts';
import type { MazeWorld } from '../rules/world.ts';
import type { MazeProps } from './presenter.ts';
import { paletteOf } from './scene/art.ts';

/** The map's longer side, in pixels. Each looks at a few squares, so a map costs the same on any board. */
const SIDE = 144;
const MOST_SAMPLED = 4;

/** The share of the first squares of `grid` in the block at `left`, `top` that are in it. A block is `step` wide. */
function shareOf(grid: BitGrid, left: number, top: number, step: number): number {
  const side = Math.min(MOST_SAMPLED, Math.floor(step));
  let found = 0;
  for (let y = top; y < top + side; y++)
    for (let x = left; x < left + side; x++) found += Number(has(grid, y * grid.width + x));
  return found / (side * side);
}

/** Draws `world` on `canvas`: a pixel is brighter the more of its squares are taken. */
function paint(canvas: HTMLCanvasElement, world: MazeWorld): void {
  const step = Math.max(1, Math.max(world.width, world.height) / SIDE);
  const [width, height] = [world.width, world.height].map((side) => Math.round(side / step) || 1);
  const image = new ImageData(width, height);
  const { robot, wall } = paletteOf(world.levelNumber);
  const [robotInk, wallInk] = [robot, wall].map(channelsOf);
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [Math.floor((i % width) * step), Math.floor(Math.floor(i / width) * step)];
    const [robots, walls] = [shareOf(world.robots, x, y, step), shareOf(world.walls, x, y, step)];
    const ink = [...(walls > robots ? wallInk : robotInk), Math.max(robots, walls) ** 0.7];
    for (let c = 0; c < 4; c++) image.data[i * 4 + c] = 255 * ink[c];
  }
  Object.assign(canvas, { width, height });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}

/** The style that lays a box over `area` of a map of `board`. */
function boxOver({ x, y, width, height }: Area, board: Size): Record<string, string> {
  const [left, across] = [x + width / 2, width].map((length) => `${(100 * length) / board.width}%`);
  const [top, down] = [y + height / 2, height].map((length) => `${(100 * length) / board.height}%`);
  return { left, top, width: across, height: down };
}

/** The map for `play`, with buttons that zoom. A press on it looks there, until the next move. */
// oxlint-disable-next-line max-lines-per-function -- one widget's markup
export function Minimap({ play, presenter }: MazeProps): JSX.Element | null {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { world } = play.run;
  const { camera } = presenter.scene;
  const area = camera.window.value;
  useEffect(() => {
    if (canvas.current) paint(canvas.current, world);
  }, [play.revision.value, world, !area]);
  if (!area) return null;
  /** Looks at the place under the pointer in `event`, while it is down. */
  const look = (event: PointerEvent): void => {
    const box = canvas.current!.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * world.width;
    if (event.buttons)
      camera.pan({ x, y: ((event.clientY - box.top) / box.height) * world.height });
  };
  const player = { ...positionOf(world, playerOf(world)), width: 1, height: 1 };
  return (
    <div class="maze-minimap">
      <div class="maze-map" onPointerDown={look} onPointerMove={look}>
        <canvas ref={canvas} role="img" aria-label="Map of the whole board" />
        <i class="maze-map-window" style={boxOver(area, world)} />
        <i class="maze-map-player" style={boxOver(player, world)} />
      </div>
      <button
        type="button"
        tabIndex={-1}
        aria-label="Zoom out"
        onClick={() => presenter.press('zoom-out')}
      >
        -
      </button>
      <button
        type="button"
        tabIndex={-1}
        aria-label="Zoom in"
        onClick={() => presenter.press('zoom-in')}
      >
        +
      </button>
    </div>
  );
}
