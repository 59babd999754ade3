// Finding, moving and removing the things in a maze.
import { query, removeEntity, type QueryResult } from 'bitecs';
import { DX, DY, STILL } from '../../../grid/direction.ts';
import { onBoard, type Point } from '../../../grid/square.ts';
import { spawn } from '../../../kernel/entities.ts';
import { BY_PLAYER, BY_ROBOT } from './components.ts';
import { cue, type Cue } from './events.ts';
import type { MazeWorld } from './world.ts';

/** The player's entity in `world`. */
export function playerOf(world: MazeWorld): number {
  return query(world, [world.components.Player])[0];
}

/** The Hunter's entity, while it is in `world`. */
export function hunterOf(world: MazeWorld): number | undefined {
  return query(world, [world.components.Hunter])[0];
}

/** The robots in `world`, in no fixed order. The list is live: read it, and do not keep it. */
export function robotsOf(world: MazeWorld): QueryResult {
  return query(world, [world.components.Robot]);
}

/** The shots in `world`, in no fixed order. The list is live: read it, and do not keep it. */
export function shotsOf(world: MazeWorld): QueryResult {
  return query(world, [world.components.Shot]);
}

/** Where entity `eid` of `world` is. */
export function positionOf({ components: { Position } }: MazeWorld, eid: number): Point {
  return { x: Position.x[eid], y: Position.y[eid] };
}

/** The robot of `world` on `point`, if any. This searches them all, so ask `world.robots` first. */
export function robotAt(world: MazeWorld, point: Point): number | undefined {
  const { x, y } = world.components.Position;
  const robots = robotsOf(world);
  for (let i = 0; i < robots.length; i++) {
    if (y[robots[i]] === point.y && x[robots[i]] === point.x) return robots[i];
  }
  return undefined;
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
