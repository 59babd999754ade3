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

/** Much like a sine, from -1 to 1. `turns` counts periods, and may not be negative. */
export function wave(turns: number): number {
  const half = (turns % 0.5) * 2;
  return (turns % 1 < 0.5 ? 4 : -4) * half * (1 - half);
}

/** A velocity; to the left if the two points are one. */
export function toward(from: Point, to: Point, speed: number): Point {
  const x = to.x - from.x;
  const y = to.y - from.y;
  const distance = Math.sqrt(x * x + y * y);
  if (distance === 0) return { x: -speed, y: 0 };
  return { x: (x / distance) * speed, y: (y / distance) * speed };
}

/** Rotates a velocity toward another of the same length, by at most the angle with this sine. */
export function turned(step: Point, wanted: Point, sine: number): Point {
  const cosine = Math.sqrt(1 - sine * sine);
  const { x, y } = step;
  if (x * wanted.x + y * wanted.y >= cosine * (x * x + y * y)) return wanted;
  const side = x * wanted.y - y * wanted.x < 0 ? -sine : sine;
  return { x: x * cosine - y * side, y: x * side + y * cosine };
}

/** When the sweep first meets a circle round the origin: from 0 to 1, or Infinity. */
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

/** On one axis: when a moving point comes within `half` of 0. */
function enterBand(from: number, step: number, half: number): number {
  if (step === 0) return Math.abs(from) <= half ? -Infinity : Infinity;
  return -from / step - half / Math.abs(step);
}

/** As `enterCircle`, for a box round the origin. */
export function enterBox({ x, y, dx, dy }: Sweep, halfWidth: number, halfHeight: number): number {
  const enters = Math.max(0, enterBand(x, dx, halfWidth), enterBand(y, dy, halfHeight));
  // It leaves a band when, with time running backward, it would enter.
  const leaves = Math.min(1, -enterBand(x, -dx, halfWidth), -enterBand(y, -dy, halfHeight));
  return enters <= leaves ? enters : Infinity;
}
