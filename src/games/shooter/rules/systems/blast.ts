// The bomb's shock wave.
import { removeEntity } from '../../../../kernel/ecs.ts';
import { destroy } from '../destroy.ts';
import { BOMB, FIELD } from '../tuning.ts';
import { entitiesWith, entitiesWhere, type ShooterSystem, type ShooterWorld } from '../world.ts';

/** An enemy that has yet to enter the field is spared. */
function isInside(world: ShooterWorld, eid: number, ring: number): boolean {
  const { Position, Body, Shockwave } = world.components;
  const x = Position.x[eid] - Position.x[ring];
  const y = Position.y[eid] - Position.y[ring];
  const entered = Position.x[eid] - Body.halfWidth[eid] < FIELD.width;
  return entered && Math.sqrt(x * x + y * y) <= Shockwave.radius[ring];
}

/** Oldest first. */
function destroyInside(world: ShooterWorld, ring: number): void {
  const { Enemy } = world.components;
  const caught = entitiesWhere(world, Enemy, (_, eid) => isInside(world, eid, ring));
  for (const eid of caught) destroy(world, eid);
}

export const blast: ShooterSystem = {
  name: 'blast',
  summary: 'Widens each shock wave, which kills the enemies inside it.',
  run(world) {
    const { Position, Shockwave } = world.components;
    // Bombs that are collected together make equal rings, and the first leaves nothing for the rest.
    const searched = new Set<string>();
    for (const ring of entitiesWith(world, Shockwave)) {
      Shockwave.radius[ring] += BOMB.speed;
      const circle = `${Position.x[ring]} ${Position.y[ring]} ${Shockwave.radius[ring]}`;
      if (!searched.has(circle)) destroyInside(world, ring);
      searched.add(circle);
      if (Shockwave.radius[ring] >= BOMB.reach) removeEntity(world, ring);
    }
  },
};
