// Gunners and their aimed shots.
import { positionOf } from '../../../../grid/position.ts';
import { toward } from '../geometry.ts';
import { fireVolley } from '../spawn.ts';
import { onField } from '../collision.ts';
import { SHOTS } from '../tuning.ts';
import { entitiesWhere, type ShooterSystem, type ShooterWorld } from '../world.ts';

/** Counts down while the gunner is on the field. Returns whether it is ready to fire. */
function reloads(world: ShooterWorld, eid: number): boolean {
  return onField(world, eid) && --world.components.Gun.reload[eid] <= 0;
}

export const snipe: ShooterSystem = {
  name: 'snipe',
  summary: 'Has each gunner shoot at the ship when it has reloaded.',
  run(world) {
    const { Gun } = world.components;
    for (const eid of entitiesWhere(world, Gun, reloads)) {
      const from = positionOf(world, eid);
      const aim = toward(from, positionOf(world, world.ship), SHOTS.enemy.speed);
      Gun.reload[eid] = SHOTS.enemy.reload;
      fireVolley(world, 'enemy', [[from, aim]]);
    }
  },
};
