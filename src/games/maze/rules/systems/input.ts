// The player's move.
import { directionNamed, STILL } from '../../../../grid/direction.ts';
import type { System } from '../../../../kernel/game.ts';
import { fire, playerOf, step } from '../entities.ts';
import { emit } from '../events.ts';
import type { MazeWorld } from '../world.ts';

export const input: System<MazeWorld> = {
  name: 'input',
  summary: 'The player steps, fires or waits.',
  run(world) {
    const { Player } = world.components;
    const player = playerOf(world);
    const direction = directionNamed(world.input);
    if (direction !== STILL) {
      Player.facing[player] = direction;
      step(world, player, direction);
    } else if (world.input === 'fire') {
      fire(world, player, Player.facing[player]);
      emit(world, { type: 'player-fired' });
    }
  },
};
