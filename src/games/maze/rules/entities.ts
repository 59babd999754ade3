// Finding, moving and removing the things in a maze.
import { asBuffer, hasComponent, query, removeEntity } from 'bitecs';
import { DX, DY, STILL } from '../../../grid/direction.ts';
import { positionOf } from '../../../grid/position.ts';
import { searchOutward } from '../../../grid/search.ts';
import { onBoard, type Point } from '../../../grid/square.ts';
import { spawn } from '../../../kernel/entities.ts';
import { BY_PLAYER, BY_ROBOT } from './components.ts';
import { cue, type Cue } from './events.ts';
import type { MazeWorld } from './world.ts';

/**
 * The entities of `world` with the component `kind`, in no fixed order. Read the list, and do not keep it.
 * bitECS asks every query about each entity that it removes, and a buffered one answers fastest.
 */
function allOf(world: MazeWorld, kind: object): Readonly<Uint32Array> {
  return query(world, [kind], asBuffer) as Readonly<Uint32Array>;
}

/** The player's entity in `world`. */
export function playerOf(world: MazeWorld): number {
  return allOf(world, world.components.Player)[0];
}

/** The Hunter's entity, while it is in `world`. */
export function hunterOf(world: MazeWorld): number | undefined {
  return allOf(world, world.components.Hunter)[0];
}

/** The robots in `world`. */
export function robotsOf(world: MazeWorld): Readonly<Uint32Array> {
  return allOf(world, world.components.Robot);
}

/** The shots in `world`. */
export function shotsOf(world: MazeWorld): Readonly<Uint32Array> {
  return allOf(world, world.components.Shot);
}

/** The walls in `world`. */
export function wallsOf(world: MazeWorld): Readonly<Uint32Array> {
  return allOf(world, world.components.Wall);
}

/** The robot of `world` on `point`, which has one. Its id is guessed: they were given in reading order, after the walls'. */
export function robotAt(world: MazeWorld, point: Point): number {
  const { Position, Robot } = world.components;
  const { x, y } = Position;
  const guess = wallsOf(world).length + (world.vars.robotsAtStart * point.y) / world.height;
  return searchOutward(
    x.length,
    guess,
    (eid) => x[eid] === point.x && y[eid] === point.y && hasComponent(world, eid, Robot),
  );
}

/** Moves entity `eid` of `world` one square in `direction`, whatever is there. */
export function step({ components }: MazeWorld, eid: number, direction: number): void {
  const { Position, Step } = components;
  Position.x[eid] += DX[direction];
  Position.y[eid] += DY[direction];
  Step.direction[eid] = direction;
}

/** Puts entity `eid` of `world` on `point`, without a step. */
export function teleport({ components }: MazeWorld, eid: number, { x, y }: Point): void {
  const { Position, Step } = components;
  Position.x[eid] = x;
  Position.y[eid] = y;
  Step.direction[eid] = STILL;
}

/** Puts a shot with `heading` on the square of `shooter`, the player or a robot of `world`. */
export function fire(world: MazeWorld, shooter: number, heading: number): void {
  const from = positionOf(world, shooter);
  const owner = shooter === playerOf(world) ? BY_PLAYER : BY_ROBOT;
  spawn(world, {
    Position: from,
    Step: {},
    Shot: { heading, owner, shooter: world.serial[shooter] },
  });
  cue(world, { type: 'fired', ...from, direction: heading, owner });
}

type ShotEnd = Extract<Cue, { type: 'shot-ended' }>;

/** Removes `shot` from `world`. It ended at `place`, by `cause`. */
export function endShot(
  world: MazeWorld,
  shot: number,
  place: Point,
  cause: ShotEnd['cause'],
): void {
  const { heading, owner } = world.components.Shot;
  cue(world, { type: 'shot-ended', ...place, direction: heading[shot], owner: owner[shot], cause });
  removeEntity(world, shot);
}

/** Removes the shots that have left the board of `world`. */
export function removeStrayShots(world: MazeWorld): void {
  for (const shot of shotsOf(world)) {
    const place = positionOf(world, shot);
    if (!onBoard(world, place)) endShot(world, shot, place, 'edge');
  }
}
