// The system that reads a human's move.
import { directionNamed } from '../../../../grid/direction.ts';
import type { System } from '../../../../kernel/game.ts';
import { actor, isActive, isComputer, settle } from '../players.ts';
import type { TreasureWorld } from '../world.ts';

export const input: System<TreasureWorld> = {
  name: 'input',
  summary: 'A human chooses a direction, or quits. The dead and winners do nothing.',
  run(world) {
    const player = actor(world);
    if (!isActive(world, player)) return settle(world, 'inactive');
    if (world.vars.result || isComputer(world, player)) return;
    if (world.input === 'quit') settle(world, 'quit');
    else world.vars.step = directionNamed(world.input);
  },
};
