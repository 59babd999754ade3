// Squares of a board: as points from the top left, and as numbers in reading order.
import { across, DX, DY, upOrDown } from './direction.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Check this before `squareAt`, which would wrap a point into another row. */
export function onBoard(size: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < size.width && y < size.height;
}

/** Numbers run in reading order, from 0. The point must be on the board. */
export function squareAt(size: Size, { x, y }: Point): number {
  return y * size.width + x;
}

/** Undoes `squareAt`. */
export function pointOf({ width }: Size, square: number): Point {
  return { x: square % width, y: Math.floor(square / width) };
}

/** It may be off the board. STILL gives the same place. */
export function neighbour({ x, y }: Point, direction: number): Point {
  return { x: x + DX[direction], y: y + DY[direction] };
}

/** The Manhattan distance: |dx| + |dy|. */
export function distance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** The same square, or one that shares a side or a corner. */
export function touches(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;
}

/** The 3 × 3 squares round a centre, on the board or not, in reading order. */
export function squaresTouching({ x, y }: Point): Point[] {
  return [y - 1, y, y + 1].flatMap((row) =>
    [x - 1, x, x + 1].map((column) => ({ x: column, y: row })),
  );
}

/** Both bounds are allowed. If they cross, the lower one wins. */
export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** The nearest square; a point on the board keeps its place. */
export function clampToBoard({ width, height }: Size, { x, y }: Point): Point {
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

/** Each once, in reading order. */
export function* edgeSquares({ width, height }: Size): Generator<number> {
  for (let y = 0; y < height; y++) {
    const step = y === 0 || y === height - 1 ? 1 : Math.max(1, width - 1);
    for (let x = 0; x < width; x += step) yield y * width + x;
  }
}

/** A diamond, cut to the board: nearest first, then in reading order. */
export function* squaresAround(size: Size, centre: Point, reach: number): Generator<Point> {
  for (let ring = 0; ring <= reach; ring++) {
    const bottom = Math.min(size.height - 1, centre.y + ring);
    for (let y = Math.max(0, centre.y - ring); y <= bottom; y++) {
      const dx = ring - Math.abs(y - centre.y);
      if (onBoard(size, { x: centre.x - dx, y })) yield { x: centre.x - dx, y };
      if (dx > 0 && onBoard(size, { x: centre.x + dx, y })) yield { x: centre.x + dx, y };
    }
  }
}

/** Up to four that share a side, in reading order. */
export function squaresBeside({ width, height }: Size, square: number): number[] {
  const beside = [];
  if (square >= width) beside.push(square - width);
  if (square % width > 0) beside.push(square - 1);
  if (square % width < width - 1) beside.push(square + 1);
  if (square < width * (height - 1)) beside.push(square + width);
  return beside;
}

/** The two must share a row or a column, but need not touch. */
export function stepBetween(from: Point, to: Point): number {
  return across(to.x - from.x) || upOrDown(to.y - from.y);
}
