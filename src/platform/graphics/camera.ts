// What part of the board is in view: all of a small one, or a window that follows the player.
import { signal } from '@preact/signals';
import { clamp, type Point, type Size } from '../../grid/square.ts';
import { areaOf, padded, type Area } from './area.ts';

/** A square's side in CSS pixels. A board that would fit only below `readable` is followed. */
const SIDE = { least: 4, readable: 16, usual: 36, most: 108 };
const STANDARD = { width: 20, height: 15 };
/** The room round the board, in squares, for glow and marks. */
const MARGIN = 0.4;
/** The time in which the camera covers most of the way to its goal. */
const EASE_MS = 90;
/** After a drag or a zoom, frames keep coming for this long, in case more follows. */
const AWAKE_MS = 500;

/** A square's side in CSS pixels, if the whole board is to fit. */
function fittedSide(board: Size, screen: Size): number {
  const across = screen.width / (board.width + 2 * MARGIN);
  return Math.min(across, screen.height / (board.height + 2 * MARGIN));
}

/** On one axis: centred where it can be, but kept on the board. */
function windowStart(centre: number, span: number, length: number): number {
  if (span >= length + 2 * MARGIN) return (length - span) / 2;
  return clamp(centre - span / 2, -MARGIN, length + MARGIN - span);
}

export class Camera {
  /** The squares in view, while the board is too large to show whole. */
  readonly window = signal<Area | undefined>(undefined);
  /** Whether it has yet to reach its goal, or is being steered. */
  moving = false;

  #awakeMs = 0;
  #side = SIDE.usual;
  #centre: Point = { x: 0, y: 0 };
  #goal: Point = { x: 0, y: 0 };

  /** A board up to this size is shown whole, however small the screen. */
  constructor(readonly wholeUpTo: Size = STANDARD) {}

  /** It eases there, or is there at once if `cut`. */
  aim(point: Point, cut = false): void {
    this.#goal = point;
    if (cut) this.#centre = point;
  }

  /** In CSS pixels. A board that is shown whole does not move. */
  drag(dx: number, dy: number): void {
    const area = this.window.peek();
    if (!area) return;
    const x = area.x - dx / this.#side;
    const y = area.y - dy / this.#side;
    // Another drag may come before the next frame, and starts where this one ends.
    this.window.value = { ...area, x, y };
    this.pan({ x: x + area.width / 2, y: y + area.height / 2 });
  }

  /** Jumps there at the player's request, and keeps frames coming in case more follows. */
  pan(point: Point): void {
    this.aim(point, true);
    this.#awakeMs = AWAKE_MS;
  }

  /** A factor above 1 enlarges the squares, within limits. */
  zoom(factor: number): void {
    this.#side = clamp(this.#side * factor, SIDE.least, SIDE.most);
    this.#awakeMs = AWAKE_MS;
  }

  /** The area to show, given the milliseconds since the last frame. */
  frame(board: Size, screen: Size, elapsed: number): Area {
    const fitted = fittedSide(board, screen);
    const small = board.width <= this.wholeUpTo.width && board.height <= this.wholeUpTo.height;
    if (!small && fitted < SIDE.readable) return this.#follow(board, screen, elapsed);
    this.window.value = undefined;
    this.moving = false;
    if (fitted <= SIDE.most) return padded(areaOf(board), MARGIN);
    const width = screen.width / SIDE.most;
    const height = screen.height / SIDE.most;
    return { x: (board.width - width) / 2, y: (board.height - height) / 2, width, height };
  }

  /** The window on a board that is too large to show whole. */
  #follow(board: Size, screen: Size, elapsed: number): Area {
    const width = screen.width / this.#side;
    const height = screen.height / this.#side;
    this.#ease(elapsed, width + height);
    const x = windowStart(this.#centre.x, width, board.width);
    const area = { x, y: windowStart(this.#centre.y, height, board.height), width, height };
    if (JSON.stringify(area) !== JSON.stringify(this.window.peek())) this.window.value = area;
    return area;
  }

  /** Moves the centre toward the goal. It jumps a gap of under half a pixel, or of `farthest` squares or more. */
  #ease(elapsed: number, farthest: number): void {
    const dx = this.#goal.x - this.#centre.x;
    const dy = this.#goal.y - this.#centre.y;
    const gap = Math.hypot(dx, dy);
    const easing = gap * this.#side > 0.5 && gap < farthest;
    const left = easing ? Math.exp(-elapsed / EASE_MS) : 0;
    this.#awakeMs -= elapsed;
    this.moving = easing || this.#awakeMs > 0;
    this.#centre = { x: this.#goal.x - dx * left, y: this.#goal.y - dy * left };
  }
}
