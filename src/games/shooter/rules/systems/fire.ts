// The ship's guns, which fire by themselves.
import { positionOf } from '../../../../grid/position.ts';
import type { Point } from '../../../../grid/square.ts';
import { fireVolley } from '../spawn.ts';
import { SHIP, SHOTS } from '../tuning.ts';
import type { ShooterSystem, ShooterWorld } from '../world.ts';

/** The sine of each shot's angle, for each of the ship's weapons. */
const SLANTS = { basic: [0], triple: [0, -SHOTS.triple.slant, SHOTS.triple.slant], chaser: [0] };

/** Counts a reload down, and fires when it runs out. */
function trigger(world: ShooterWorld, weapon: keyof typeof SLANTS, reload: Int32Array): void {
  const { ship } = world;
  if (--reload[ship] > 0) return;
  reload[ship] = SHOTS[weapon].reload;
  const { speed } = SHOTS[weapon];
  const { x, y } = positionOf(world, ship);
  const shots = SLANTS[weapon].map((sine): [Point, Point] => [
    { x: x + SHIP.nose, y },
    { x: speed * Math.sqrt(1 - sine * sine), y: speed * sine },
  ]);
  fireVolley(world, weapon, shots);
}

export const fire: ShooterSystem = {
  name: 'fire',
  summary: 'Fires the basic shot or the triple, and the chaser, each at its own rate.',
  run(world) {
    const { Ship, Powers } = world.components;
    trigger(world, Powers.triple[world.ship] > 0 ? 'triple' : 'basic', Ship.reload);
    if (Powers.chaser[world.ship] > 0) trigger(world, 'chaser', Ship.chaserReload);
  },
};
