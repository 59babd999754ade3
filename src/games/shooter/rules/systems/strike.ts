// The ship's shots, and what they run into.
import { positionOf } from '../../../../grid/position.ts';
import { hasComponent, query, removeEntity } from '../../../../kernel/ecs.ts';
import { damage } from '../destroy.ts';
import { impactTime, mayCollide } from '../collision.ts';
import { entitiesWith, type ShooterSystem, type ShooterWorld } from '../world.ts';

/** Along the shot's last step; the younger of two met at once. */
function firstMet(world: ShooterWorld, shot: number): number | undefined {
  const solids = query(world, [world.components.Solid]);
  let first: number | undefined;
  let earliest = 1;
  for (const eid of solids) {
    if (!mayCollide(world, shot, eid)) continue;
    const time = impactTime(world, shot, eid);
    if (time > earliest) continue;
    if (first === undefined || time < earliest || world.serial[eid] > world.serial[first])
      first = eid;
    earliest = time;
  }
  return first;
}

export const strike: ShooterSystem = {
  name: 'strike',
  summary: "Stops each of the ship's shots at the first thing in its path, and damages that.",
  run(world) {
    const { Friendly, Health } = world.components;
    for (const shot of entitiesWith(world, Friendly)) {
      const target = firstMet(world, shot);
      if (target === undefined) continue;
      if (hasComponent(world, target, Health)) damage(world, target);
      else world.events.push({ type: 'blocked', ...positionOf(world, shot) });
      removeEntity(world, shot);
    }
  },
};
