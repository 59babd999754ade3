// The player's move becomes the hero's pick.
import { attach } from '../../../../kernel/entities.ts';
import type { System } from '../../../../kernel/game.ts';
import { readPick } from '../picks.ts';
import { fighter, type DuelWorld } from '../world.ts';

export const input: System<DuelWorld> = {
  name: 'input',
  summary: "Your move becomes the hero's hand and stance.",
  run(world) {
    const special = Number(world.input.endsWith('+special'));
    attach(world, fighter(world, 'hero'), { Pick: { ...readPick(world.input), special } });
  },
};
