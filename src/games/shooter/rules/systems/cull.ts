// Forgetting what has left the field.
import { hasComponent, removeEntity } from '../../../../kernel/ecs.ts';
import { onField } from '../collision.ts';
import { FIELD } from '../tuning.ts';
import { entitiesWhere, type ShooterSystem, type ShooterWorld } from '../world.ts';

/** Off the field, and never coming back. */
function isGone(world: ShooterWorld, eid: number): boolean {
  if (eid === world.ship || onField(world, eid)) return false;
  const { Position, Velocity, Body, Weave, Boss, WeakPoint } = world.components;
  if (hasComponent(world, eid, Boss) || hasComponent(world, eid, WeakPoint)) return false;
  if (Position.x[eid] > FIELD.width) return Velocity.x[eid] > 0;
  // What weaves comes back from above and below.
  return Position.x[eid] <= -Body.halfWidth[eid] || !hasComponent(world, eid, Weave);
}

export const cull: ShooterSystem = {
  name: 'cull',
  summary: 'Removes what has left the field.',
  run(world) {
    for (const eid of entitiesWhere(world, world.components.Body, isGone)) removeEntity(world, eid);
  },
};
