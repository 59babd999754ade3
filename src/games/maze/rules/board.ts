// The maze's one index: what is on each square. Squares are numbers in reading order, and everything
// off the board is on one more. Walls are only in `world.walls`, and a crowd keeps its own robots.
import { add, has, remove, type BitGrid } from '../../../grid/bit-grid.ts';
import { createOccupancy, occupy, vacate, type Occupancy } from '../../../grid/occupancy.ts';
import type { Size } from '../../../grid/square.ts';
import { hasComponent } from '../../../kernel/ecs.ts';
import { GUNS, RANDOM_GUN } from './components.ts';
import { isInCrowd, leaveCrowd, moveInCrowd, warnCrowd } from './crowd/rows.ts';
import { findOn, hasRobot, hasWall, hears, kindOf, somethingOn, squareOf } from './queries.ts';
import type { MazeWorld } from './world.ts';

export interface Board extends Occupancy {
  /** The number that stands for every square off the board. */
  readonly outside: number;
  /** At least those squares where a robot or a pushable piece is on something that then acts by itself. */
  readonly watched: Set<number>;
  /** The pieces that act from afar, by what sets them off: `signal NAME`, or `gun line`. */
  readonly groups: Map<string, Set<number>>;
  /** The squares of each kind that a teleport has asked for. */
  readonly kindSquares: Map<number, BitGrid>;
  /** How many robots were in no crowd when the board was built. */
  loners: number;
}

const NO_GROUP: ReadonlySet<number> = new Set();

/** An index with nothing in it. */
export function createBoard({ width, height }: Size): Board {
  const { first, next } = createOccupancy({ width: width * height + 1, height: 1 });
  const lists = { watched: new Set<number>(), groups: new Map(), kindSquares: new Map() };
  return { first, next, outside: width * height, ...lists, loners: 0 };
}

/** The members of one of the board's `groups`. */
export function groupOf(world: MazeWorld, name: string): ReadonlySet<number> {
  return world.board.groups.get(name) ?? NO_GROUP;
}

/** Whether a piece acts on a mover that merely stays on its square. */
function actsByItself(world: MazeWorld, eid: number): boolean {
  return hasComponent(world, eid, world.components.Deadly) || hears(world, eid, 'stand');
}

/** Whether a square belongs among the `watched`. */
function needsWatching(world: MazeWorld, square: number): boolean {
  if (!hasRobot(world, square) && !findOn(world, square, world.components.Pushable)) return false;
  return hasWall(world, square) || somethingOn(world, square, actsByItself);
}

/** Adds a square to the `watched`, if it belongs there. */
export function watch(world: MazeWorld, square: number): void {
  if (needsWatching(world, square)) world.board.watched.add(square);
}

/** The `watched`, without those that no longer belong there. */
export function watchedSquares(world: MazeWorld): ReadonlySet<number> {
  const { watched } = world.board;
  for (const square of watched) if (!needsWatching(world, square)) watched.delete(square);
  return watched;
}

/** Notes in `kindSquares` whether a square has a piece of this one's kind. */
function noteKind(world: MazeWorld, piece: number, square: number): void {
  const { Piece } = world.components;
  const grid = world.board.kindSquares.get(Piece.letter[piece]);
  if (!grid || !hasComponent(world, piece, Piece)) return;
  const isThere = somethingOn(
    world,
    square,
    (_, eid) => hasComponent(world, eid, Piece) && Piece.letter[eid] === Piece.letter[piece],
  );
  (isThere ? add : remove)(grid, square);
}

/** Lists an entity on the square that its Position gives. */
export function enterSquare(world: MazeWorld, eid: number): void {
  const { board, crowd, components } = world;
  const square = squareOf(world, eid);
  const isShared = board.first[square] !== 0 || hasWall(world, square);
  if (crowd && isInCrowd(crowd, eid)) moveInCrowd(world, crowd, eid, square);
  else occupy(board, square, eid);
  if (square === board.outside) return;
  if (hasComponent(world, eid, components.Robot)) add(world.robots, square);
  else if (crowd && hasComponent(world, eid, components.Piece)) meetCrowd(world, eid, square);
  if (board.kindSquares.size > 0) noteKind(world, eid, square);
  if (isShared) watch(world, square);
}

/** A piece has come to a square, on which one of the crowd's robots may be. */
function meetCrowd(world: MazeWorld, piece: number, square: number): void {
  warnCrowd(world, world.crowd!, piece, square);
  if (hasRobot(world, square)) watch(world, square);
}

/** Undoes `enterSquare`, before the entity moves. While a copy is put back, two robots may share a square. */
export function leaveSquare(world: MazeWorld, eid: number): void {
  const { board, crowd, components } = world;
  const square = squareOf(world, eid);
  if (!crowd || !isInCrowd(crowd, eid)) vacate(board, square, eid);
  if (square === board.outside) return;
  const wasRobot = has(world.robots, square) && hasComponent(world, eid, components.Robot);
  if (wasRobot && !findOn(world, square, components.Robot)) remove(world.robots, square);
  if (board.kindSquares.size > 0) noteKind(world, eid, square);
}

/** The names of the `groups` that an entity belongs in. */
function groupsFor(world: MazeWorld, eid: number): readonly string[] {
  const { Gun, Reacts } = world.components;
  const signals = hasComponent(world, eid, Reacts) ? kindOf(world, eid).signalsHeard : [];
  const hasOwnTrigger = hasComponent(world, eid, Gun) && Gun.trigger[eid] !== RANDOM_GUN;
  return hasOwnTrigger ? [...signals, `gun ${GUNS[Gun.trigger[eid]]}`] : signals;
}

/** Notes an entity that is new, or has been given other components. */
export function addToIndex(world: MazeWorld, eid: number): void {
  const { groups } = world.board;
  enterSquare(world, eid);
  for (const name of groupsFor(world, eid))
    groups.set(name, (groups.get(name) ?? new Set()).add(eid));
  if (world.crowd && hasComponent(world, eid, world.components.Robot)) world.crowd.loners.add(eid);
}

/** Undoes `addToIndex`, before the entity changes or goes. */
export function removeFromIndex(world: MazeWorld, eid: number): void {
  leaveSquare(world, eid);
  for (const name of groupsFor(world, eid)) world.board.groups.get(name)?.delete(eid);
  if (world.crowd) leaveCrowd(world.crowd, eid);
}
