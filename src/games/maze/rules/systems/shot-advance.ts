// The flight of the shots.
import type { System } from '../../../../kernel/game.ts';
import { shotsOf, step } from '../entities.ts';
import type { MazeWorld } from '../world.ts';

export const shotAdvance: System<MazeWorld> = {
  name: 'shot-advance',
  summary: 'Every shot moves one square.',
  run(world) {
    const { Shot } = world.components;
    for (const shot of shotsOf(world)) step(world, shot, Shot.heading[shot]);
  },
};
