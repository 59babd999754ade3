// Running down the ship's timers.
import { TIMED_POWER_UPS } from '../tuning.ts';
import type { ShooterSystem } from '../world.ts';

export const expire: ShooterSystem = {
  name: 'expire',
  summary: 'Runs down the power-ups, and the safety that follows a lost life.',
  run({ components: { Ship, Powers }, ship }) {
    if (Ship.safe[ship] > 0) Ship.safe[ship]--;
    for (const name of TIMED_POWER_UPS) if (Powers[name][ship] > 0) Powers[name][ship]--;
  },
};
