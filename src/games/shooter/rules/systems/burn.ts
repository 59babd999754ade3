// The ship's laser.
import { hasComponent } from '../../../../kernel/ecs.ts';
import { laserBox } from '../beams.ts';
import { damage, destroy } from '../destroy.ts';
import { overlaps } from '../collision.ts';
import { LASER } from '../tuning.ts';
import { entitiesWhere, type ShooterSystem } from '../world.ts';

export const burn: ShooterSystem = {
  name: 'burn',
  summary: 'Destroys every enemy and obstacle in the laser, and wears down weak points.',
  run(world) {
    const { Powers, Solid, Boss, WeakPoint } = world.components;
    if (Powers.laser[world.ship] === 0) return;
    const box = laserBox(world);
    for (const eid of entitiesWhere(world, Solid, (_, solid) => overlaps(world, solid, box))) {
      if (hasComponent(world, eid, Boss)) continue;
      if (!hasComponent(world, eid, WeakPoint)) destroy(world, eid);
      else if (world.tick % LASER.ticksPerBossHit === 0) damage(world, eid);
    }
  },
};
