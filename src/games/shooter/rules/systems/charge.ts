// The cycle of each hostile beam: rest, warning, burn.
import { onField } from '../collision.ts';
import { BEAM_TYPES, BEAMS } from '../tuning.ts';
import { entitiesWhere, type ShooterSystem, type ShooterWorld } from '../world.ts';

/** Runs an emitter's timers for a tick. Returns whether it fires now. */
function charges(world: ShooterWorld, eid: number): boolean {
  const { Emitter } = world.components;
  if (Emitter.burn[eid] > 0) Emitter.burn[eid]--;
  if (!onField(world, eid)) return false;
  const type = BEAM_TYPES[Emitter.type[eid]];
  if (--Emitter.wait[eid] === BEAMS[type].warning) world.cues.push({ type: 'warned', of: type });
  return Emitter.wait[eid] <= 0;
}

export const charge: ShooterSystem = {
  name: 'charge',
  summary: 'Times the warnings and beams of the cannons and the boss.',
  run(world) {
    const { Emitter } = world.components;
    for (const eid of entitiesWhere(world, Emitter, charges)) {
      const weapon = BEAM_TYPES[Emitter.type[eid]];
      Emitter.wait[eid] = BEAMS[weapon].period;
      Emitter.burn[eid] = BEAMS[weapon].burn;
      world.events.push({ type: 'fired', weapon });
    }
  },
};
