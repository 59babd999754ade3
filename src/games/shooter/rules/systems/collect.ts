// Picking up power-ups.
import { positionOf } from '../../../../grid/position.ts';
import { removeEntity } from '../../../../kernel/ecs.ts';
import { spawn } from '../../../../kernel/entities.ts';
import { touchesShip } from '../collision.ts';
import { PICKUP, POWER_UP_TYPES, POWER_UPS, type PowerUp } from '../tuning.ts';
import { entitiesWhere, type ShooterSystem, type ShooterWorld } from '../world.ts';

/** A power-up that is on already only gets its full time again. */
function grant(world: ShooterWorld, power: PowerUp): void {
  const { Ship, Powers } = world.components;
  const { ship } = world;
  if (power === 'laser' && Powers.laser[ship] === 0) {
    world.events.push({ type: 'fired', weapon: 'laser' });
  }
  if (power === 'bomb') spawn(world, { Position: positionOf(world, ship), Shockwave: {} });
  else if (power === 'life') Ship.lives[ship]++;
  else Powers[power][ship] = POWER_UPS[power];
}

export const collect: ShooterSystem = {
  name: 'collect',
  summary: 'Gives the ship the power-ups that it touches.',
  run(world) {
    const { Pickup } = world.components;
    for (const eid of entitiesWhere(world, Pickup, touchesShip)) {
      const what = POWER_UP_TYPES[Pickup.type[eid]];
      world.score += PICKUP.points;
      world.events.push({ type: 'collected', what, ...positionOf(world, eid) });
      removeEntity(world, eid);
      grant(world, what);
    }
  },
};
