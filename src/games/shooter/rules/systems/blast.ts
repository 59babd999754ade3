// The bomb's shock wave.
import { removeEntity } from 'bitecs';
import { destroy } from '../destroy.ts';
import { BOMB, FIELD } from '../tuning.ts';
import { entitiesWith, entitiesWhere, type ShooterSystem, type ShooterWorld } from '../world.ts';

/** An enemy that has yet to enter the field is spared. */
function engulfed(world: ShooterWorld, eid: number, ring: number): boolean {
  const { Position, Body, Shockwave } = world.components;
  const x = Position.x[eid] - Position.x[ring];
  const y = Position.y[eid] - Position.y[ring];
  const entered = Position.x[eid] - Body.halfWidth[eid] < FIELD.width;
  return entered && Math.sqrt(x * x + y * y) <= Shockwave.radius[ring];
}

export const blast: ShooterSystem = {
  name: 'blast',
  summary: 'Widens each shock wave, which kills the enemies inside it.',
  run(world) {
    const { Shockwave, Enemy } = world.components;
    for (const ring of entitiesWith(world, Shockwave)) {
      Shockwave.radius[ring] += BOMB.speed;
      const caught = entitiesWhere(world, Enemy, (_, eid) => engulfed(world, eid, ring));
      for (const eid of caught) destroy(world, eid);
      if (Shockwave.radius[ring] >= BOMB.reach) removeEntity(world, ring);
    }
  },
};
