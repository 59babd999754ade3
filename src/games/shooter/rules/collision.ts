// Whether bodies touch. Moving ones are judged over their whole last step, so none is ever skipped.
import { enterBox, enterCircle, type Box, type Sweep } from './geometry.ts';
import { FIELD } from './tuning.ts';
import type { ShooterWorld } from './world.ts';

/** Reused by `impactTime`, so that a tick makes no garbage for each pair. */
const relative: Sweep = { x: 0, y: 0, dx: 0, dy: 0 };

/** The broad phase: quick, and true for every pair that touched in the last step. */
export function mayCollide(world: ShooterWorld, a: number, b: number): boolean {
  const { Position, Velocity, Body } = world.components;
  const width = Body.halfWidth[a] + Body.halfWidth[b] + Math.abs(Velocity.x[a] - Velocity.x[b]);
  if (Math.abs(Position.x[a] - Position.x[b]) > width) return false;
  const height = Body.halfHeight[a] + Body.halfHeight[b] + Math.abs(Velocity.y[a] - Velocity.y[b]);
  return Math.abs(Position.y[a] - Position.y[b]) <= height;
}

/** How far into the last step they met: 0 to 1, or Infinity. The mover is taken as round. */
export function impactTime(world: ShooterWorld, mover: number, target: number): number {
  const { Position, Velocity, Body } = world.components;
  relative.dx = Velocity.x[mover] - Velocity.x[target];
  relative.dy = Velocity.y[mover] - Velocity.y[target];
  relative.x = Position.x[mover] - Position.x[target] - relative.dx;
  relative.y = Position.y[mover] - Position.y[target] - relative.dy;
  const radius = Body.halfWidth[mover];
  if (!Body.box[target]) return enterCircle(relative, radius + Body.halfWidth[target]);
  return enterBox(relative, radius + Body.halfWidth[target], radius + Body.halfHeight[target]);
}

/** At any time in the last step. */
export function touchesShip(world: ShooterWorld, eid: number): boolean {
  return mayCollide(world, world.ship, eid) && impactTime(world, world.ship, eid) <= 1;
}

/** By bounding box, where the entity is now. */
export function overlaps(world: ShooterWorld, eid: number, box: Box): boolean {
  const { Position, Body } = world.components;
  return (
    Math.abs(Position.x[eid] - box.x) < Body.halfWidth[eid] + box.halfWidth &&
    Math.abs(Position.y[eid] - box.y) < Body.halfHeight[eid] + box.halfHeight
  );
}

const halfWidth = FIELD.width / 2;
const halfHeight = FIELD.height / 2;
const WHOLE_FIELD: Box = { x: halfWidth, y: halfHeight, halfWidth, halfHeight };

/** True while any part of it is. */
export function onField(world: ShooterWorld, eid: number): boolean {
  return overlaps(world, eid, WHOLE_FIELD);
}
