// Keeps a board in view on the stage, and has it painted again only when that is needed.
import type { Size } from '../../grid/square.ts';
import { reducedMotion, settings } from '../settings.ts';
import { contains, padded, type Area } from './area.ts';
import { Camera } from './camera.ts';
import type { Stage } from './stage.ts';

/** The squares painted beyond the window, so that a moving camera seldom needs more. */
const SPARE = 4;
const LONGEST_FRAME_MS = 50;

export class Viewport {
  readonly camera: Camera;

  readonly #stage: Stage;
  /** The squares that were painted last, and under which settings; nothing once out of date. */
  #painted?: { area: Area; looks: string };
  #lastFrame = 0;

  /** A board up to the size `small` is always shown whole. */
  constructor(stage: Stage, small?: Size) {
    this.#stage = stage;
    this.camera = new Camera(small);
  }

  /** Has the next frame paint the board again. */
  repaint(): void {
    this.#painted = undefined;
  }

  /** Moves the camera. Returns the area to paint, or nothing while the last painting still serves. */
  frame(board: Size, now: number): Area | undefined {
    const elapsed = Math.min(LONGEST_FRAME_MS, now - this.#lastFrame);
    const area = this.camera.frame(board, this.#stage.size, elapsed);
    const looks = [settings.peek().highContrast, reducedMotion.peek()].join();
    this.#lastFrame = now;
    this.#stage.look(area);
    if (this.#painted?.looks === looks && covers(this.#painted.area, area)) return undefined;
    this.#painted = { area: padded(area, SPARE), looks };
    return this.#painted.area;
  }
}

/** Whether the first area holds all of the second. */
function covers(outer: Area, { x, y, width, height }: Area): boolean {
  return contains(outer, { x, y }) && contains(outer, { x: x + width, y: y + height });
}
