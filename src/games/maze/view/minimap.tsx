// A map of a board that is larger than the window: where the robots are thick, and what is in view.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { has } from '../../../grid/bit-grid.ts';
import type { Size } from '../../../grid/square.ts';
import type { Area } from '../../../platform/graphics/area.ts';
import { channelsOf } from '../../../platform/graphics/colour.ts';
import { playerOf, positionOf } from '../rules/entities.ts';
import type { MazeWorld } from '../rules/world.ts';
import type { MazeProps } from './presenter.ts';
import { paletteOf } from './scene/art.ts';

/** The map's longer side, in pixels. Each looks at one square, so a map costs the same on any board. */
const SIDE = 144;

/** `colour` as the four bytes of a pixel of the map. */
function inkOf(colour: string): number[] {
  return [...channelsOf(colour).map((channel) => channel * 255), 190];
}

/** Draws `world` on `canvas`. */
function paint(canvas: HTMLCanvasElement, world: MazeWorld): void {
  const step = Math.max(1, Math.max(world.width, world.height) / SIDE);
  const image = new ImageData(Math.ceil(world.width / step), Math.ceil(world.height / step));
  const { robot, wall } = paletteOf(world.levelNumber);
  const [robotInk, wallInk] = [robot, wall].map(inkOf);
  for (let i = 0; i < image.width * image.height; i++) {
    const square =
      Math.floor(Math.floor(i / image.width) * step) * world.width +
      Math.floor((i % image.width) * step);
    if (has(world.walls, square)) image.data.set(wallInk, i * 4);
    else if (has(world.robots, square)) image.data.set(robotInk, i * 4);
  }
  Object.assign(canvas, { width: image.width, height: image.height });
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
      camera.aim({ x, y: ((event.clientY - box.top) / box.height) * world.height }, true);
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
