// The flight of the shots.
import { step } from '../movement.ts';
import { shotsOf } from '../queries.ts';
import type { MazeSystem } from '../world.ts';

export const shotAdvance: MazeSystem = {
  name: 'shot-advance',
  summary: 'Every shot moves one square.',
  run(world) {
    const { Shot } = world.components;
    for (const shot of shotsOf(world)) step(world, shot, Shot.heading[shot]);
  },
};
