// What happens when the ship touches something hostile.
import { positionOf } from '../../../../grid/position.ts';
import { hasComponent } from '../../../../kernel/ecs.ts';
import { beamBox } from '../beams.ts';
import { destroy } from '../destroy.ts';
import type { Box } from '../geometry.ts';
import { overlaps, touchesShip } from '../collision.ts';
import { SHIP } from '../tuning.ts';
import { entitiesWhere, type ShooterSystem, type ShooterWorld } from '../world.ts';

/** Reused for each beam, so that a tick makes no garbage for them. */
const cover: Box = { x: 0, y: 0, halfWidth: 0, halfHeight: 0 };

/** A warning does no harm. */
function burnsShip(world: ShooterWorld, eid: number): boolean {
  const burning = world.components.Emitter.burn[eid] > 0;
  return burning && overlaps(world, world.ship, beamBox(world, eid, cover));
}

/** Takes a life, unless the ship is shielded or has just lost one. */
function hurt(world: ShooterWorld): void {
  const { Ship, Powers } = world.components;
  const { ship } = world;
  if (Powers.barrier[ship] > 0) world.cues.push({ type: 'shielded' });
  if (Powers.barrier[ship] > 0 || Ship.safe[ship] > 0) return;
  Ship.lives[ship] = Math.max(0, Ship.lives[ship] - 1);
  Ship.safe[ship] = SHIP.safeTicks;
  world.events.push({ type: 'hurt', lives: Ship.lives[ship], ...positionOf(world, ship) });
}

export const collide: ShooterSystem = {
  name: 'collide',
  summary: 'Takes a life for touching a hazard or a beam. Enemies, shots and mines explode.',
  run(world) {
    const { Hazard, Fragile, Emitter } = world.components;
    const touched = entitiesWhere(world, Hazard, touchesShip);
    for (const eid of touched) if (hasComponent(world, eid, Fragile)) destroy(world, eid, false);
    if (touched.length > 0 || entitiesWhere(world, Emitter, burnsShip).length > 0) hurt(world);
  },
};
