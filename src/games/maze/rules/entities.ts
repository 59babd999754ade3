// Adding, changing and removing the things in a maze, with the index kept true.
import { positionOf } from '../../../grid/position.ts';
import type { Point } from '../../../grid/square.ts';
import { hasComponent, removeEntity } from '../../../kernel/ecs.ts';
import { prefabOf, resetTo, spawnPrefab } from '../../../kernel/entities.ts';
import { addToIndex, removeFromIndex } from './board.ts';
import { BY_PLAYER, BY_ROBOT } from './components.ts';
import { cue, isQuiet, type ShotEnd } from './events.ts';
import type { Kind } from './pieces/kinds.ts';
import { findOn } from './queries.ts';
import { noteImpact } from './upgrades/impacts.ts';
import type { Components, MazeWorld } from './world.ts';

/** An entity that may have gone since. Its id may be another's by then, but never its serial number. */
export interface Handle {
  readonly eid: number;
  readonly id: number;
}

const SHOT = { Position: {}, Step: {}, Shot: {}, Flying: {} };

/** The number that events and shots know an entity by. No rule may depend on its size. */
export function idOf(world: MazeWorld, eid: number): number {
  // oxlint-disable-next-line voltmaze/solver-blind -- only ever reported, or compared with a reference
  return world.serial[eid];
}

/** Whether the entity is still in the world. */
export function isAlive(world: MazeWorld, { eid, id }: Handle): boolean {
  return idOf(world, eid) === id && hasComponent(world, eid, world.components.Position);
}

/** The fields of an event about an entity: its number and its square. */
export function about(world: MazeWorld, eid: number): Point & { id: number } {
  const { x, y } = world.components.Position;
  return { id: idOf(world, eid), x: x[eid], y: y[eid] };
}

/** Gives an entity that is in no index its square. */
function putAt(world: MazeWorld, eid: number, { x, y }: Point): void {
  world.components.Position.x[eid] = x;
  world.components.Position.y[eid] = y;
  addToIndex(world, eid);
}

/** Adds a thing, such as a kind's `components`. Pass the same object each time, as it is laid out only once. */
export function spawnAt(world: MazeWorld, components: Components, point: Point): number {
  const eid = spawnPrefab(world, prefabOf(world, components));
  putAt(world, eid, point);
  return eid;
}

/** Makes a robot or a piece a fresh one of a kind. It keeps its square and its number. */
export function changeKind(world: MazeWorld, eid: number, kind: Kind): void {
  const point = positionOf(world, eid);
  removeFromIndex(world, eid);
  resetTo(world, eid, prefabOf(world, kind.components));
  putAt(world, eid, point);
}

/** Takes anything out of the world, without a word. */
export function removeThing(world: MazeWorld, eid: number): void {
  removeFromIndex(world, eid);
  removeEntity(world, eid);
}

/** Tells the view the kind of a robot or a piece that is about to go, unless that is R. */
export function cueRemoval(world: MazeWorld, eid: number): void {
  const kind = world.components.Piece.letter[eid];
  if (kind !== 0 && !isQuiet(world))
    cue(world, { type: 'piece-removed', ...about(world, eid), kind });
}

/** Takes a robot or a piece out of the world. */
export function removePiece(world: MazeWorld, eid: number): void {
  cueRemoval(world, eid);
  removeThing(world, eid);
}

/** Returns the shot, which starts on the shooter's own square. Anything but the player fires a robot's shot. */
export function fire(world: MazeWorld, shooter: number, heading: number): number {
  const { Player, Shot } = world.components;
  const { x, y } = positionOf(world, shooter);
  const owner = hasComponent(world, shooter, Player) ? BY_PLAYER : BY_ROBOT;
  const shot = spawnAt(world, SHOT, { x, y });
  Shot.heading[shot] = heading;
  Shot.owner[shot] = owner;
  Shot.shooter[shot] = idOf(world, shooter);
  cue(world, { type: 'fired', x, y, direction: heading, owner });
  return shot;
}

/** Removes a shot, which ended on or between squares. */
export function endShot(world: MazeWorld, shot: number, { x, y }: Point, cause: ShotEnd): void {
  const { heading, owner } = world.components.Shot;
  cue(world, { type: 'shot-ended', x, y, direction: heading[shot], owner: owner[shot], cause });
  if (world.level.upgrades) noteImpact(world, shot, { x, y }, cause);
  removeThing(world, shot);
}

/** Removes the shots that have left the board. */
export function removeShotsOffBoard(world: MazeWorld): void {
  for (let shot; (shot = findOn(world, world.board.outside, world.components.Shot));) {
    endShot(world, shot, positionOf(world, shot), 'edge');
  }
}
