// The fight ends when a side has no hp.
import type { System } from '../../../../kernel/game.ts';
import { finish } from '../../../../kernel/world.ts';
import { fighter, type DuelWorld } from '../world.ts';

export const knockout: System<DuelWorld> = {
  name: 'knockout',
  summary: 'At 0 hp the fight is over. A beaten boss scores one.',
  run(world) {
    const { hp } = world.components.Health;
    if (hp[fighter(world, 'hero')] === 0) return finish(world, 'lost');
    if (hp[fighter(world, 'boss')] > 0) return;
    world.score++;
    finish(world, 'won');
  },
};
