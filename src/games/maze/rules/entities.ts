// Moving, adding and removing the things in a maze, with the indexes kept true.
import { DX, DY, STILL } from '../../../grid/direction.ts';
import { positionOf } from '../../../grid/position.ts';
import { onBoard, type Point } from '../../../grid/square.ts';
import { spawn } from '../../../kernel/entities.ts';
import { despawn } from '../../../kernel/tables.ts';
import { BIT, BY_PLAYER, BY_ROBOT, IMPLIED_TRAITS } from './components.ts';
import { cue, type ShotEnd } from './events.ts';
import { addToIndex, removeFromIndex } from './indexes.ts';
import { has, shotsOf } from './queries.ts';
import type { MazeWorld } from './world.ts';

/** The fields of an event about an entity: its number and its square. */
export function about(world: MazeWorld, eid: number): Point & { id: number } {
  const { x, y } = world.components.Position;
  return { id: world.serial[eid], x: x[eid], y: y[eid] };
}

/** Keeps the indexes true. A robot needs a square with no other. */
function place(world: MazeWorld, eid: number, x: number, y: number, direction: number): void {
  const { Position, Step } = world.components;
  removeFromIndex(world, eid);
  Position.x[eid] = x;
  Position.y[eid] = y;
  Step.direction[eid] = direction;
  addToIndex(world, eid);
}

/** Moves an entity one square, whatever is there. */
export function step(world: MazeWorld, eid: number, direction: number): void {
  const { x, y } = world.components.Position;
  place(world, eid, x[eid] + DX[direction], y[eid] + DY[direction], direction);
}

/** Puts an entity on a square without a step, so that it meets nothing halfway. */
export function moveTo(world: MazeWorld, eid: number, { x, y }: Point): void {
  place(world, eid, x, y, STILL);
}

/** Takes a robot or a piece out of the world. */
export function removePiece(world: MazeWorld, eid: number): void {
  if (has(world, eid, BIT.Piece)) {
    const kind = world.components.Piece.letter[eid];
    cue(world, { type: 'piece-removed', ...about(world, eid), kind });
  }
  removeFromIndex(world, eid);
  despawn(world, eid);
}

/** The shot starts on the shooter's own square. Anything but the player fires a robot's shot. */
export function fire(world: MazeWorld, shooter: number, heading: number): void {
  const { x, y } = positionOf(world, shooter);
  const owner = has(world, shooter, BIT.Player) ? BY_PLAYER : BY_ROBOT;
  const Shot = { heading, owner, shooter: world.serial[shooter] };
  spawn(world, { Position: { x, y }, Step: {}, Shot, ...IMPLIED_TRAITS.Shot });
  cue(world, { type: 'fired', x, y, direction: heading, owner });
}

/** Removes a shot, which ended on or between squares. */
export function endShot(world: MazeWorld, shot: number, { x, y }: Point, cause: ShotEnd): void {
  const { heading, owner } = world.components.Shot;
  cue(world, { type: 'shot-ended', x, y, direction: heading[shot], owner: owner[shot], cause });
  despawn(world, shot);
}

/** Removes the shots that have left the board. */
export function removeShotsOffBoard(world: MazeWorld): void {
  const gone = shotsOf(world).filter((shot) => !onBoard(world, positionOf(world, shot)));
  for (const shot of gone) endShot(world, shot, positionOf(world, shot), 'edge');
}
