// The flight of the shots. A mine is a shot with no heading, and stays.
import { STILL } from '../../../../grid/direction.ts';
import { step } from '../movement.ts';
import { shotsOf } from '../queries.ts';
import type { MazeSystem } from '../world.ts';

export const shotAdvance: MazeSystem = {
  name: 'shot-advance',
  summary: 'Every shot moves one square.',
  run(world) {
    const { Shot } = world.components;
    for (const shot of shotsOf(world))
      if (Shot.heading[shot] !== STILL) step(world, shot, Shot.heading[shot]);
  },
};
