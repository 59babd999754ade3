// A scene on a board of squares. It keeps the board in view, and has it painted only when that is needed.
import type { Point, Size } from '../../grid/square.ts';
import type { World } from '../../kernel/world.ts';
import { reducedMotion, settings } from '../settings.ts';
import { contains, padded, type Area } from './area.ts';
import { Camera } from './camera.ts';
import { Scene } from './scene.ts';
import { middle } from './squares.ts';

/** The squares painted beyond the window, so that a moving camera seldom needs more. */
const SPARE = 4;
const LONGEST_FRAME_MS = 50;

export class BoardScene<W extends World = World> extends Scene<W> {
  readonly camera = new Camera(this.options.wholeUpTo);
  /** The squares that were painted last, and under which settings; nothing once out of date. */
  #painted?: { area: Area; looks: string };
  #lastFrame = 0;

  /** Also while the camera moves. */
  get animating(): boolean {
    return super.animating || this.camera.moving;
  }

  /** Has the next frame paint the board again. */
  repaint(): void {
    this.#painted = undefined;
  }

  /** Repaints round a square. The camera eases there, or is there at once if `cut`. */
  protected follow(square: Point, cut: boolean): void {
    this.camera.aim(middle(square), cut);
    this.repaint();
  }

  /** Moves the camera. Returns the area to paint, or nothing while the last painting still serves. */
  protected frame(board: Size, now: number): Area | undefined {
    const elapsed = Math.min(LONGEST_FRAME_MS, now - this.#lastFrame);
    const area = this.camera.frame(board, this.stage.size, elapsed);
    const looks = [settings.peek().highContrast, reducedMotion.peek()].join();
    this.#lastFrame = now;
    this.stage.area = area;
    if (this.#painted?.looks === looks && covers(this.#painted.area, area)) return undefined;
    this.#painted = { area: padded(area, SPARE), looks };
    return this.#painted.area;
  }
}

/** Whether the first area holds all of the second. */
function covers(outer: Area, { x, y, width, height }: Area): boolean {
  return contains(outer, { x, y }) && contains(outer, { x: x + width, y: y + height });
}
