// Snake's components, and the world that holds them.
import type { BitGrid } from '../../../grid/bit-grid.ts';
import { DIRECTION_NAMES } from '../../../grid/direction.ts';
import { choice, flag, whole } from '../../../kernel/components.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import type { World } from '../../../kernel/world.ts';
import type { SnakeLevel } from './schema.ts';

const coordinate = whole(0, LIMITS.boardSide - 1);

export const specs = {
  Position: { x: coordinate, y: coordinate },
  /** A snake's head. */
  Snake: { player: whole(1, 2), dir: choice(DIRECTION_NAMES, 1), alive: flag(), score: whole(0) },
  /** The square that a snake's tail left last, where it grows if it eats. */
  Wake: { x: coordinate, y: coordinate },
  /** A square of a body. The higher its order, the nearer it is to the head. */
  Segment: { player: whole(1, 2), order: whole() },
  Apple: {},
};

export interface Vars {
  /** Auto play's plan: its squares, from the last back to the head's. */
  route: number[];
  /** The tick on which an apple was last eaten. */
  fedAt: number;
  /** In dual play, once it is over: 1, 2, or 0 for a draw. */
  winner?: number;
}

export interface SnakeWorld extends World<typeof specs, SnakeLevel, Vars, number> {
  readonly walls: BitGrid;
  /** The squares that walls do not cut off from the snakes, and their number. */
  open: BitGrid;
  openCount: number;
  /** For each square, the number of heads and segments on it. */
  readonly occupancy: Uint16Array;
  /** Each player's segments, tail first. */
  segments: number[][];
}
