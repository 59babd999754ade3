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
import { DIRECTIONS } from '../../../grid/direction.ts';
import { positionOf } from '../../../grid/position.ts';
import {
  distance,
  neighbour,
  pointOf,
  squareAt,
  squaresAround,
  type Point,
} from '../../../grid/square.ts';
import { hasComponent } from '../../../kernel/ecs.ts';
import { canStandOn, hasAt, hasRobot, isMine, piecesAt, robotsOf, thingsOn } from './queries.ts';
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

/** Whether a square of the board can be stood on, and holds no robot and nothing that flies, but for a mine. */
export function isFree(world: MazeWorld, point: Point): boolean {
  const square = squareAt(world, point);
  if (!canStandOn(world, square) || hasRobot(world, square)) return false;
  const { Flying } = world.components;
  const flying = thingsOn(world, square).filter((eid) => hasComponent(world, eid, Flying));
  return flying.every((eid) => isMine(world, eid)) && !isShadowed(world, point);
}

/** The free square nearest to `centre`; of equals, the first in reading order. Nothing if none is free. */
export function nearestFree(world: MazeWorld, centre: Point): Point | undefined {
  for (const point of squaresAround(world, centre, world.width + world.height)) {
    if (isFree(world, point)) return point;
  }
  return undefined;
}

/**
 * A bare square, far from the robots and if possible beside nothing deadly, so that one key too many
 * costs no second life. Of equals it is the nearest to the start: nothing is rolled.
 */
export function safestFree(world: MazeWorld): Point | undefined {
  const robots = robotsOf(world).map((robot) => positionOf(world, robot));
  /** The steps to the nearest robot, less two if a step could be deadly. */
  const safety = (point: Point): number =>
    Math.min(...robots.map((at) => distance(at, point))) -
    2 *
      Number(
        DIRECTIONS.some((way) => hasAt(world, neighbour(point, way), world.components.Deadly)),
      );
  const bare = [...squaresAround(world, world.vars.entrance, world.width + world.height)].filter(
    (at) => hasPoint(world.escapable, at) && isFree(world, at) && piecesAt(world, at).length === 0,
  );
  return bare.reduce((best, at) => (safety(at) > safety(best) ? at : best), bare[0]);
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
