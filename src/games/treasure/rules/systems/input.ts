// The system that reads a human's move.
import { directionNamed } from '../../../../grid/direction.ts';
import type { System } from '../../../../kernel/game.ts';
import { currentPlayer, isActive, isBot, setResult } from '../players.ts';
import type { TreasureWorld } from '../world.ts';

export const input: System<TreasureWorld> = {
  name: 'input',
  summary: 'A human chooses a direction, or quits. The dead and winners do nothing.',
  run(world) {
    const player = currentPlayer(world);
    if (!isActive(world, player)) return setResult(world, 'inactive');
    if (world.vars.result || isBot(world, player)) return;
    if (world.input === 'quit') setResult(world, 'quit');
    else world.vars.step = directionNamed(world.input);
  },
};
