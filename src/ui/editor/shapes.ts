// The squares that each drawing tool covers.
import type { Point, Size } from '../../grid/square.ts';

/** Which ways a stroke is reflected about the middle of the board. */
export interface Symmetry {
  leftRight: boolean;
  topBottom: boolean;
}

/** The squares of a straight line from `from` to `to`, both included. */
export function line(from: Point, to: Point): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + Math.round((dx * step) / (steps || 1)),
    y: from.y + Math.round((dy * step) / (steps || 1)),
  }));
}

/** The squares round the edge of the rectangle with the opposite corners `from` and `to`. */
export function rectangle(from: Point, to: Point): Point[] {
  const corners = [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
  return corners.flatMap((corner, index) => line(corner, corners[(index + 1) % 4]));
}

/** All the squares of the rectangle with the opposite corners `from` and `to`. */
export function block(from: Point, to: Point): Point[] {
  return line(from, { x: from.x, y: to.y }).flatMap((start) => line(start, { ...start, x: to.x }));
}

/** `points` and their reflections by `symmetry` on a board of `size`. */
export function reflected(points: Point[], { width, height }: Size, symmetry: Symmetry): Point[] {
  const across = symmetry.leftRight ? points.map(({ x, y }) => ({ x: width - 1 - x, y })) : [];
  const half = points.concat(across);
  return half.concat(symmetry.topBottom ? half.map(({ x, y }) => ({ x, y: height - 1 - y })) : []);
}
