// Bringing on what the level has in store.
import { spawnArrival } from '../spawn.ts';
import type { ShooterSystem } from '../world.ts';

export const arrive: ShooterSystem = {
  name: 'arrive',
  summary: 'Adds the enemies, obstacles and power-ups that are due on this tick.',
  run(world) {
    for (const arrival of world.timeline.get(world.tick) ?? []) spawnArrival(world, arrival);
  },
};
