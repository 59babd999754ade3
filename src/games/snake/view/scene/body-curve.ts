// The smooth line that a snake's body follows through its squares.
import { distance, type Point } from '../../../../grid/square.ts';

/** A place on the line, and the way toward the head there, in radians. */
export interface CurvePoint extends Point {
  rotation: number;
}

/** From one square of a body to another; nothing if they do not touch. */
function stepTo(squares: readonly Point[], index: number, other: number): Point | undefined {
  const from = squares[index];
  const to = squares[other];
  return to && distance(from, to) === 1 ? { x: to.x - from.x, y: to.y - from.y } : undefined;
}

/** The opposite step. */
function reversed({ x, y }: Point): Point {
  return { x: -x, y: -y };
}

/**
 * The place so many squares `back` from the middle of the first of `squares`, which come head first.
 * Within a square the line is a curve between the middles of two sides, drawn toward the square's middle.
 */
export function curvePointAt(squares: readonly Point[], back: number): CurvePoint {
  const index = Math.min(squares.length - 1, Math.round(back));
  const behind = stepTo(squares, index, index + 1);
  const front = stepTo(squares, index, index - 1) ?? reversed(behind ?? { x: 0, y: 0 });
  const rear = behind ?? reversed(front);
  const late = Math.min(1, back - index + 0.5);
  const early = 1 - late;
  return {
    x: squares[index].x + (1 + early * early * front.x + late * late * rear.x) / 2,
    y: squares[index].y + (1 + early * early * front.y + late * late * rear.y) / 2,
    rotation: Math.atan2(early * front.y - late * rear.y, early * front.x - late * rear.x),
  };
}
