// Finding the things in a maze: by their components, and by their square.
// A name that ends in "On" takes a square's number, and one that ends in "At" takes a point.
import { has } from '../../../grid/bit-grid.ts';
import { DX, DY, STILL } from '../../../grid/direction.ts';
import { occupants } from '../../../grid/occupancy.ts';
import type { Point } from '../../../grid/square.ts';
import { hasComponent, query } from '../../../kernel/ecs.ts';
import { findInCrowd } from './crowd/rows.ts';
import type { Kind } from './pieces/kinds.ts';
import type { MoverSort } from './trail.ts';
import type { MazeWorld } from './world.ts';

/** The player's entity. */
export function playerOf(world: MazeWorld): number {
  return query(world, [world.components.Player])[0];
}

/** A live list, as every query's is. */
export function robotsOf(world: MazeWorld): readonly number[] {
  return query(world, [world.components.Robot]);
}

/** A live list, as every query's is. */
export function shotsOf(world: MazeWorld): readonly number[] {
  return query(world, [world.components.Shot]);
}

/** A mine, which an upgrade lays, is a shot that lies still. */
export function isMine(world: MazeWorld, eid: number): boolean {
  const { Shot } = world.components;
  return hasComponent(world, eid, Shot) && Shot.heading[eid] === STILL;
}

/** The kind of a robot or a piece. */
export function kindOf(world: MazeWorld, eid: number): Kind {
  return world.legend.kinds[world.components.Piece.letter[eid]];
}

/** Whether an entity has a reaction with this `when`. */
export function hears(world: MazeWorld, eid: number, when: string): boolean {
  return hasComponent(world, eid, world.components.Reacts) && kindOf(world, eid).hears.has(when);
}

/** Nothing for a thing that is no mover. */
export function moverSortOf(world: MazeWorld, eid: number): MoverSort | undefined {
  const { Player, Robot, Pushable } = world.components;
  if (hasComponent(world, eid, Robot)) return 'robot';
  if (hasComponent(world, eid, Player)) return 'player';
  return hasComponent(world, eid, Pushable) ? 'pushable' : undefined;
}

/** An open gate is not solid, and stops no shot. */
function isOpenGate(world: MazeWorld, eid: number): boolean {
  const { Gate } = world.components;
  return hasComponent(world, eid, Gate) && Gate.open[eid] === 1;
}

/** Whether it is solid now. */
export function isSolid(world: MazeWorld, eid: number): boolean {
  return hasComponent(world, eid, world.components.Solid) && !isOpenGate(world, eid);
}

/** Whether it stops shots now. */
export function stopsShots(world: MazeWorld, eid: number): boolean {
  return hasComponent(world, eid, world.components.StopsShots) && !isOpenGate(world, eid);
}

/** The number of the square at x and y, or `board.outside`. */
export function squareFor({ width, height, board }: MazeWorld, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : board.outside;
}

/** The number of the square that an entity is on. */
export function squareOf(world: MazeWorld, eid: number): number {
  const { x, y } = world.components.Position;
  return squareFor(world, x[eid], y[eid]);
}

/** The number of the square one step from an entity. */
export function squareAhead(world: MazeWorld, eid: number, direction: number): number {
  const { x, y } = world.components.Position;
  return squareFor(world, x[eid] + DX[direction], y[eid] + DY[direction]);
}

/** False off the board. */
export function hasWall(world: MazeWorld, square: number): boolean {
  return square !== world.board.outside && has(world.walls, square);
}

/** False off the board. */
export function hasRobot(world: MazeWorld, square: number): boolean {
  return square !== world.board.outside && has(world.robots, square);
}

/** Something on a square that has the component, or 0. It looks at neither walls nor a crowd. */
export function findOn(world: MazeWorld, square: number, component: object): number {
  const { first, next } = world.board;
  let eid = first[square];
  while (eid !== 0 && !hasComponent(world, eid, component)) eid = next[eid];
  return eid;
}

/** Whether something on a square passes a test. It looks at neither walls nor a crowd. */
export function somethingOn(
  world: MazeWorld,
  square: number,
  test: (world: MazeWorld, eid: number) => boolean,
): boolean {
  const { first, next } = world.board;
  for (let eid = first[square]; eid !== 0; eid = next[eid]) if (test(world, eid)) return true;
  return false;
}

/** A square holds one at most. */
export function robotOn(world: MazeWorld, square: number): number | undefined {
  if (!hasRobot(world, square)) return undefined;
  return findOn(world, square, world.components.Robot) || findInCrowd(world, world.crowd!, square);
}

/** All that is on a square but a wall, in a new array and in no fixed order. */
export function thingsOn(world: MazeWorld, square: number): number[] {
  const things = occupants(world.board, square);
  const robot = world.crowd && robotOn(world, square);
  if (robot && !things.includes(robot)) things.push(robot);
  return things;
}

/** Whether it is solid or deadly. */
function isObstacle(world: MazeWorld, eid: number): boolean {
  return isSolid(world, eid) || hasComponent(world, eid, world.components.Deadly);
}

/** No wall, and no solid or deadly piece. A robot there does not count. */
export function canStandOn(world: MazeWorld, square: number): boolean {
  return !hasWall(world, square) && !somethingOn(world, square, isObstacle);
}

/** As `canStandOn`. */
export function canStandAt(world: MazeWorld, { x, y }: Point): boolean {
  return canStandOn(world, squareFor(world, x, y));
}

/** As `robotOn`. */
export function robotAt(world: MazeWorld, { x, y }: Point): number | undefined {
  return robotOn(world, squareFor(world, x, y));
}

/** All that is at a point, on the board or off it, and last any wall. One wall stands for them all. */
export function thingsAt(world: MazeWorld, { x, y }: Point): number[] {
  const { Position, Wall } = world.components;
  const square = squareFor(world, x, y);
  const things = thingsOn(world, square);
  if (hasWall(world, square)) things.push(query(world, [Wall])[0]);
  if (square !== world.board.outside) return things;
  return things.filter((eid) => Position.x[eid] === x && Position.y[eid] === y);
}

const NONE: readonly number[] = [];

/** The pieces at a point that are not robots, in no fixed order. */
export function piecesAt(world: MazeWorld, { x, y }: Point): readonly number[] {
  const { Piece, Robot } = world.components;
  const square = squareFor(world, x, y);
  if (world.board.first[square] === 0) return NONE;
  return occupants(world.board, square).filter(
    (eid) => hasComponent(world, eid, Piece) && !hasComponent(world, eid, Robot),
  );
}

/** Whether anything at a point has the component, a wall or a robot included. */
export function hasAt(world: MazeWorld, point: Point, component: object): boolean {
  return thingsAt(world, point).some((eid) => hasComponent(world, eid, component));
}
