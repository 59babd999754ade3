// The system that passes the turn.
import type { System } from '../../../../kernel/game.ts';
import { isActive, playersOf } from '../players.ts';
import type { TreasureWorld } from '../world.ts';

export const turnOrder: System<TreasureWorld> = {
  name: 'turn-order',
  summary: 'The turn passes to the other player, unless the move was invalid or the other is dead.',
  run(world) {
    const other = 3 - world.vars.turn;
    if (world.status !== 'playing' || world.vars.result === 'invalid') return;
    if (isActive(world, playersOf(world)[other - 1])) world.vars.turn = other;
  },
};
