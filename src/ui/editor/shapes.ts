// The squares that each drawing tool covers.
import type { Point, Size } from '../../grid/square.ts';

/** Which ways a stroke is reflected about the middle of the board. */
export interface Symmetry {
  leftRight: boolean;
  topBottom: boolean;
}

/** Both ends are included. */
export function line(from: Point, to: Point): Point[] {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + Math.round((dx * step) / (steps || 1)),
    y: from.y + Math.round((dy * step) / (steps || 1)),
  }));
}

/** The outline between two opposite corners. */
export function rectangle(from: Point, to: Point): Point[] {
  const corners = [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }];
  return corners.flatMap((corner, index) => line(corner, corners[(index + 1) % 4]));
}

/** The solid rectangle between two opposite corners. */
export function block(from: Point, to: Point): Point[] {
  return line(from, { x: from.x, y: to.y }).flatMap((start) => line(start, { ...start, x: to.x }));
}

/** One copy of a stroke. It is `flipped` if it has been reflected once; twice is a half turn. */
export interface Reflection {
  points: Point[];
  flipped: boolean;
}

/** The stroke itself, then its mirror images about the middle of the board. */
export function reflections(points: Point[], size: Size, symmetry: Symmetry): Reflection[] {
  const copies = [{ points, flipped: false }];
  /** Doubles the copies. */
  const addImages = (reflect: (point: Point) => Point): number =>
    copies.push(
      ...copies.map((copy) => ({ points: copy.points.map(reflect), flipped: !copy.flipped })),
    );
  if (symmetry.leftRight) addImages(({ x, y }) => ({ x: size.width - 1 - x, y }));
  if (symmetry.topBottom) addImages(({ x, y }) => ({ x, y: size.height - 1 - y }));
  return copies;
}
