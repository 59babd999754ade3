// Choosing where the player and the robots appear, so that nobody dies on arrival.
import {
  add,
  createBitGrid,
  has,
  hasPoint,
  remove,
  without,
  type BitGrid,
} from '../../../grid/bit-grid.ts';
import { pickSquares, pickSquareWhere } from '../../../grid/sample.ts';
import { pointOf, squareAt, squaresAround, type Point } from '../../../grid/square.ts';
import { canStandOn, findOn, hasRobot } from './queries.ts';
import { isShadowed } from './stored.ts';
import type { MazeWorld } from './world.ts';

/** A robot at this distance or less is too near to appear beside. */
const TOO_NEAR = 2;

/** No robot is within `TOO_NEAR` steps. */
function isFarFromRobots(robots: BitGrid, square: number): boolean {
  for (const near of squaresAround(robots, pointOf(robots, square), TOO_NEAR)) {
    if (hasPoint(robots, near)) return false;
  }
  return true;
}

/** A random free square, far from the robots if any is. Nothing if none is free. */
export function placePlayer(
  allowed: BitGrid,
  robots: BitGrid,
  key: number,
  fits: (point: Point) => boolean = () => true,
): Point | undefined {
  /** Enough when no square is safe. */
  const isEmpty = (square: number): boolean =>
    !has(robots, square) && fits(pointOf(allowed, square));
  /** Tried first. */
  const isSafe = (square: number): boolean => isEmpty(square) && isFarFromRobots(robots, square);
  const safe = pickSquareWhere(allowed, key, isSafe);
  const square = safe < 0 ? pickSquareWhere(allowed, key + 1, isEmpty) : safe;
  return square < 0 ? undefined : pointOf(allowed, square);
}

/** Whether a square of the board can be stood on, and holds no robot and nothing that flies. */
export function isFree(world: MazeWorld, point: Point): boolean {
  const square = squareAt(world, point);
  if (!canStandOn(world, square) || hasRobot(world, square)) return false;
  return !findOn(world, square, world.components.Flying) && !isShadowed(world, point);
}

/** The free square nearest to `centre`; of equals, the first in reading order. Nothing if none is free. */
export function nearestFree(world: MazeWorld, centre: Point): Point | undefined {
  for (const point of squaresAround(world, centre, world.width + world.height)) {
    if (isFree(world, point)) return point;
  }
  return undefined;
}

/** The squares too near the player for a robot to start on. */
function squaresNear(grid: BitGrid, player: Point): BitGrid {
  const near = createBitGrid(grid);
  for (const point of squaresAround(grid, player, TOO_NEAR)) {
    if (hasPoint(grid, point)) add(near, squareAt(grid, point));
  }
  return near;
}

/** Adds to the robots' grid. Squares near the player are used only once the others run out. */
export function placeRobots(
  robots: BitGrid,
  wanted: number,
  region: BitGrid,
  player: Point,
  key: number,
): void {
  const empty = without(region, robots);
  remove(empty, squareAt(region, player));
  const near = squaresNear(empty, player);
  const placed = pickSquares(without(empty, near), wanted, key, robots);
  pickSquares(near, wanted - placed, key, robots);
}
