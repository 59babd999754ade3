// Divers: they cruise, hang still as a warning, and rush the ship.
import { positionOf } from '../../../../grid/position.ts';
import { query } from '../../../../kernel/ecs.ts';
import { toward } from '../geometry.ts';
import { onField } from '../collision.ts';
import { DIVE } from '../tuning.ts';
import type { ShooterSystem, ShooterWorld } from '../world.ts';

/** Counts down to the rush, which is aimed once and never steered. */
function updateDiver(world: ShooterWorld, eid: number): void {
  const { Dive, Velocity } = world.components;
  if (Dive.wait[eid] === 0 || !onField(world, eid)) return;
  if (--Dive.wait[eid] < DIVE.pause) Velocity.x[eid] = 0;
  if (Dive.wait[eid] > 0) return;
  const rush = toward(positionOf(world, eid), positionOf(world, world.ship), DIVE.speed);
  Velocity.x[eid] = rush.x;
  Velocity.y[eid] = rush.y;
}

export const dive: ShooterSystem = {
  name: 'dive',
  summary: 'Halts each diver for a moment, then throws it at the ship.',
  run(world) {
    for (const eid of query(world, [world.components.Dive])) updateDiver(world, eid);
  },
};
