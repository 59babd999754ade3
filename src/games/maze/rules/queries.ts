// Finding the things in a maze: by their components, and by their square.
import { hasPoint } from '../../../grid/bit-grid.ts';
import { occupants } from '../../../grid/occupancy.ts';
import { onBoard, squareAt, type Point } from '../../../grid/square.ts';
import { defineQuery, type Query } from '../../../kernel/query.ts';
import { BIT, type Component } from './components.ts';
import { findInCrowd } from './crowd/rows.ts';
import type { MazeWorld } from './world.ts';

/** A query for the entities that have all of these components. */
export function queryFor(...names: Component[]): Query<MazeWorld> {
  return defineQuery((components) => names.map((name) => components[name]));
}

export const playersOf = queryFor('Player');
export const robotsOf = queryFor('Robot');
export const shotsOf = queryFor('Shot');
export const wallsOf = queryFor('Wall');
export const flyingOf = queryFor('Flying');
/** Robots too, in a level that has pieces. */
export const piecesOf = queryFor('Piece');

const NONE: readonly number[] = [];

/** The player's entity. */
export function playerOf(world: MazeWorld): number {
  return playersOf(world)[0];
}

/** Any one of the bits is enough. An open gate is not solid, and stops no shot. */
export function has(world: MazeWorld, eid: number, bits: number): boolean {
  const mask = world.tables.masks[eid];
  const isOpen = (mask & BIT.Gate) !== 0 && world.components.Gate.open[eid] === 1;
  return (mask & bits & (isOpen ? ~(BIT.Solid | BIT.StopsShots) : -1)) !== 0;
}

/** A square holds one at most. Nothing off the board. */
export function robotAt(world: MazeWorld, point: Point): number | undefined {
  if (!hasPoint(world.robots, point)) return undefined;
  const square = squareAt(world, point);
  return world.crowd ? findInCrowd(world, world.crowd, square) : world.robotIds[square];
}

/** Without robots, and in no fixed order. None off the board. */
export function piecesAt(world: MazeWorld, point: Point): readonly number[] {
  const { pieces } = world;
  if (!pieces || !onBoard(world, point) || pieces.first[squareAt(world, point)] === 0) return NONE;
  return occupants(pieces, squareAt(world, point));
}

/** Pieces, and then a wall. All walls have the same traits, so the first stands for any. */
function fixturesAt(world: MazeWorld, point: Point): readonly number[] {
  const pieces = piecesAt(world, point);
  return hasPoint(world.walls, point) ? [...pieces, wallsOf(world)[0]] : pieces;
}

/** The robot, the pieces and the wall: all but the player and what flies. */
export function standingAt(world: MazeWorld, point: Point): readonly number[] {
  const robot = robotAt(world, point);
  return robot === undefined ? fixturesAt(world, point) : [robot, ...fixturesAt(world, point)];
}

/** As `has`, for the pieces and the wall on a square. A robot there does not count. */
export function hasAt(world: MazeWorld, point: Point, bits: number): boolean {
  for (const eid of fixturesAt(world, point)) if (has(world, eid, bits)) return true;
  return false;
}

/** No wall, and no solid or deadly piece. A robot there does not count. */
export function isStandable(world: MazeWorld, point: Point): boolean {
  return !hasAt(world, point, BIT.Solid | BIT.Deadly);
}
