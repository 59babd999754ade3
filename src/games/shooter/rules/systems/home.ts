// Shots that steer: the ship's chasers, and the boss's guided pair.
import { positionOf } from '../../../../grid/position.ts';
import { hasComponent, Not, query } from '../../../../kernel/ecs.ts';
import { toward, turned } from '../geometry.ts';
import { onField } from '../collision.ts';
import type { ShooterSystem, ShooterWorld } from '../world.ts';

/** An enemy or a weak point on the field; the older of two as near. */
function nearestTarget(world: ShooterWorld, shot: number): number | undefined {
  const { Position, Health, Shot } = world.components;
  let best: number | undefined;
  let least = Infinity;
  for (const eid of query(world, [Health, Not(Shot)])) {
    const x = Position.x[eid] - Position.x[shot];
    const y = Position.y[eid] - Position.y[shot];
    const distance = x * x + y * y;
    if (distance > least || !onField(world, eid)) continue;
    if (distance < least || world.serial[eid] < world.serial[best!]) best = eid;
    least = distance;
  }
  return best;
}

/** Turns as sharply as the shot can, at the same speed. */
function pursue(world: ShooterWorld, shot: number, target: number): void {
  const { Velocity, Homing } = world.components;
  const step = { x: Velocity.x[shot], y: Velocity.y[shot] };
  const speed = Math.sqrt(step.x * step.x + step.y * step.y);
  const wanted = toward(positionOf(world, shot), positionOf(world, target), speed);
  const { x, y } = turned(step, wanted, Homing.turn[shot]);
  Velocity.x[shot] = x;
  Velocity.y[shot] = y;
}

export const home: ShooterSystem = {
  name: 'home',
  summary: 'Steers chasers after the nearest enemy, and guided shots after the ship.',
  run(world) {
    const { Homing, Friendly } = world.components;
    for (const shot of query(world, [Homing])) {
      if (Homing.fuel[shot] === 0) continue;
      Homing.fuel[shot]--;
      const target = hasComponent(world, shot, Friendly) ? nearestTarget(world, shot) : world.ship;
      if (target !== undefined) pursue(world, shot, target);
    }
  },
};
