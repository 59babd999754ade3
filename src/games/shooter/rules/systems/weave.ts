// The waves of weavers, and the bobbing of mines.
import { query } from '../../../../kernel/ecs.ts';
import { wave } from '../geometry.ts';
import type { ShooterSystem, ShooterWorld } from '../world.ts';

/** Sets the velocity, not the position, so that collisions sweep the whole step. */
function followWave({ components: { Weave, Velocity } }: ShooterWorld, eid: number): void {
  const age = Weave.age[eid]++;
  const period = Weave.period[eid];
  Velocity.y[eid] = Weave.reach[eid] * (wave((age + 1) / period) - wave(age / period));
}

export const weave: ShooterSystem = {
  name: 'weave',
  summary: 'Sends weavers and mines up and down.',
  run(world) {
    for (const eid of query(world, [world.components.Weave])) followWave(world, eid);
  },
};
