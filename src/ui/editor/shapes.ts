// The squares that each drawing tool covers.
import type { Point } from '../../grid/square.ts';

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
