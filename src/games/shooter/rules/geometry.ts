// Plane geometry from the four operations and the square root, which every engine rounds alike.
import type { Point } from '../../../grid/square.ts';

/** A box round a centre. */
export interface Box extends Point {
  halfWidth: number;
  halfHeight: number;
}

/** A point that moves by `dx`, `dy` as time goes from 0 to 1. */
export interface Sweep extends Point {
  dx: number;
  dy: number;
}

/** A wave much like a sine, from -1 to 1, after `turns` periods (not below 0). */
export function wave(turns: number): number {
  const half = (turns % 0.5) * 2;
  return (turns % 1 < 0.5 ? 4 : -4) * half * (1 - half);
}

/** The step of length `speed` from `from` toward `to`; to the left if they are one point. */
export function toward(from: Point, to: Point, speed: number): Point {
  const x = to.x - from.x;
  const y = to.y - from.y;
  const distance = Math.sqrt(x * x + y * y);
  if (distance === 0) return { x: -speed, y: 0 };
  return { x: (x / distance) * speed, y: (y / distance) * speed };
}

/** `step`, turned toward `wanted` (of the same length) by the angle whose sine is `sine` at most. */
export function turned(step: Point, wanted: Point, sine: number): Point {
  const cosine = Math.sqrt(1 - sine * sine);
  const { x, y } = step;
  if (x * wanted.x + y * wanted.y >= cosine * (x * x + y * y)) return wanted;
  const side = x * wanted.y - y * wanted.x < 0 ? -sine : sine;
  return { x: x * cosine - y * side, y: x * side + y * cosine };
}

/** When the sweep first comes within `radius` of the origin: from 0 to 1, or Infinity. */
export function enterCircle({ x, y, dx, dy }: Sweep, radius: number): number {
  const outside = x * x + y * y - radius * radius;
  if (outside <= 0) return 0;
  const closing = -(x * dx + y * dy);
  const squared = dx * dx + dy * dy;
  const room = closing * closing - squared * outside;
  if (closing <= 0 || room < 0) return Infinity;
  const time = (closing - Math.sqrt(room)) / squared;
  return time <= 1 ? time : Infinity;
}

/** When a point at `from` that moves by `step` comes within `half` of 0. */
function enterBand(from: number, step: number, half: number): number {
  if (step === 0) return Math.abs(from) <= half ? -Infinity : Infinity;
  return -from / step - half / Math.abs(step);
}

/** When the sweep first enters the box of `halfWidth` and `halfHeight` round the origin, as above. */
export function enterBox({ x, y, dx, dy }: Sweep, halfWidth: number, halfHeight: number): number {
  const enters = Math.max(0, enterBand(x, dx, halfWidth), enterBand(y, dy, halfHeight));
  // It leaves a band when, with time running backward, it would enter.
  const leaves = Math.min(1, -enterBand(x, -dx, halfWidth), -enterBand(y, -dy, halfHeight));
  return enters <= leaves ? enters : Infinity;
}
