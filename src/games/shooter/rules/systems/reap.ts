// Removing what has been shot down.
import { hasComponent, query } from '../../../../kernel/ecs.ts';
import { destroy } from '../destroy.ts';
import { spawnHalves } from '../spawn.ts';
import {
  entitiesWith,
  bossOf,
  entitiesWhere,
  type ShooterSystem,
  type ShooterWorld,
} from '../world.ts';

/** Only for an entity with `Health`. */
function isDead(world: ShooterWorld, eid: number): boolean {
  return world.components.Health.hp[eid] === 0;
}

/** Once its last weak point is gone. The hostile shots in flight go with it. */
function destroyBeatenBoss(world: ShooterWorld): void {
  const { WeakPoint, Shot, Hazard } = world.components;
  const boss = bossOf(world);
  if (boss === undefined || query(world, [WeakPoint]).length > 0) return;
  destroy(world, boss);
  for (const eid of entitiesWith(world, Shot)) {
    if (hasComponent(world, eid, Hazard)) destroy(world, eid, false);
  }
}

export const reap: ShooterSystem = {
  name: 'reap',
  summary: 'Destroys what has no hit points left, and breaks splitters in two.',
  run(world) {
    const { Health, Splits } = world.components;
    for (const eid of entitiesWhere(world, Health, isDead)) {
      if (hasComponent(world, eid, Splits)) spawnHalves(world, eid);
      destroy(world, eid);
    }
    destroyBeatenBoss(world);
  },
};
