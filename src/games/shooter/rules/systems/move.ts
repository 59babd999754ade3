// Moving everything by its step.
import { query } from '../../../../kernel/ecs.ts';
import type { ShooterSystem } from '../world.ts';

export const move: ShooterSystem = {
  name: 'move',
  summary: "Adds each thing's velocity to its position.",
  run(world) {
    const { Position, Velocity } = world.components;
    for (const eid of query(world, [Velocity])) {
      Position.x[eid] += Velocity.x[eid];
      Position.y[eid] += Velocity.y[eid];
    }
  },
};
