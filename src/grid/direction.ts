// The four directions on a board, as small numbers that fit in a component.

// Of several things that step onto one square, the lowest direction came first in reading order.
export const STILL = 0;
export const DOWN = 1;
export const RIGHT = 2;
export const LEFT = 3;
export const UP = 4;

export const DIRECTIONS: readonly number[] = [DOWN, RIGHT, LEFT, UP];
export const DIRECTION_NAMES: readonly string[] = ['still', 'down', 'right', 'left', 'up'];
export const DX: readonly number[] = [0, 0, 1, -1, 0];
export const DY: readonly number[] = [0, 1, 0, 0, -1];

/** STILL for any other word, such as `fire`. */
export function directionNamed(name: string): number {
  return Math.max(STILL, DIRECTION_NAMES.indexOf(name));
}

/** STILL is its own. */
export function opposite(direction: number): number {
  return direction === STILL ? STILL : 5 - direction;
}

/** A quarter turn on, as seen on the screen. */
export function clockwise(direction: number): number {
  return [STILL, LEFT, DOWN, UP, RIGHT][direction];
}

/** LEFT or RIGHT by the sign; STILL for 0. */
export function across(dx: number): number {
  if (dx === 0) return STILL;
  return dx > 0 ? RIGHT : LEFT;
}

/** A positive step is down; STILL for 0. */
export function upOrDown(dy: number): number {
  if (dy === 0) return STILL;
  return dy > 0 ? DOWN : UP;
}
