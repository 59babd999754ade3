// The ship's shots, and what they run into.
import { hasComponent, query, removeEntity, type QueryResult } from 'bitecs';
import { positionOf } from '../../../../grid/position.ts';
import { damage } from '../destroy.ts';
import { impactTime, mayCollide } from '../collision.ts';
import { entitiesWith, type ShooterSystem, type ShooterWorld } from '../world.ts';

/** Along the shot's last step; the younger of two met at once. */
function firstMet(world: ShooterWorld, shot: number, solids: QueryResult): number | undefined {
  let first: number | undefined;
  let earliest = 1;
  for (let i = 0; i < solids.length; i++) {
    const eid = solids[i];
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
    const { Friendly, Solid, Health } = world.components;
    const solids = query(world, [Solid]);
    for (const shot of entitiesWith(world, Friendly)) {
      const target = firstMet(world, shot, solids);
      if (target === undefined) continue;
      if (hasComponent(world, target, Health)) damage(world, target);
      else world.events.push({ type: 'blocked', ...positionOf(world, shot) });
      removeEntity(world, shot);
    }
  },
};
