// The system that chooses the computer's step.
import type { System } from '../../../../kernel/game.ts';
import { chooseStep } from '../computer/choose.ts';
import { actor, isComputer } from '../players.ts';
import { sightOf } from '../sight.ts';
import type { TreasureWorld } from '../world.ts';

export const computer: System<TreasureWorld> = {
  name: 'computer',
  summary: 'The computer chooses a direction, from what a player can see.',
  usedIn: (level) => level.mode === 'computer',
  run(world) {
    if (world.vars.result || !isComputer(world, actor(world))) return;
    world.vars.step = chooseStep(sightOf(world));
  },
};
