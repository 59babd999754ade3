// What each baseline stores in its own way: the robots, which are all but the whole cost of a turn.
import type { Aim } from '../../../src/games/maze/rules/aim.ts';
import { forEachSquare, type BitGrid } from '../../../src/grid/bit-grid.ts';
import { pointOf, type Point, type Size } from '../../../src/grid/square.ts';

/** Every baseline has the product's bit grids, so that they differ in their entities alone. */
export interface Board extends Size {
  walls: BitGrid;
  robots: BitGrid;
}

/** This turn's draw of who steps, and where to. */
export interface Orders {
  limit: number;
  key: number;
  aim: Aim;
}

/** A robot, and the step that it took in this turn. */
export interface Found<Handle> {
  robot: Handle;
  direction: number;
}

/** Robots on a board, each known by a `Handle`. It keeps the board's grid of robots true. */
export interface Swarm<Handle = unknown> {
  /** Steps the robots by `orders`. Returns those that stepped into a wall. */
  move(orders: Orders): Handle[];
  /** The robot on `point`, which has one. It is stored near `guess`. */
  find(point: Point, guess: number): Found<Handle>;
  kill(robots: Handle[]): void;
  /** Where the robots are, read from the entities. */
  positions(): Point[];
  dispose?(): void;
}

export type SwarmMaker = (board: Board) => Swarm;

/** The points of `grid`, in reading order. */
export function pointsOf(grid: BitGrid): Point[] {
  const points: Point[] = [];
  forEachSquare(grid, (square) => points.push(pointOf(grid, square)));
  return points;
}
