// The system that ends the game, with its reason.
import type { System } from '../../../../kernel/game.ts';
import { finish } from '../../../../kernel/world.ts';
import { currentPlayer, isBot, nameOf, playersOf } from '../players.ts';
import type { TreasureWorld } from '../world.ts';

/** A player has quit, or no human is alive; else nothing. */
function reasonWithoutWinner(world: TreasureWorld): string | undefined {
  const living = playersOf(world).filter((player) => world.components.Player.alive[player]);
  if (world.vars.result === 'quit') return `${nameOf(world, currentPlayer(world))} quit`;
  if (living.length === 0) return 'All players dead';
  return living.every((player) => isBot(world, player)) ? 'Player 1 died' : undefined;
}

export const gameOver: System<TreasureWorld> = {
  name: 'game-over',
  summary: 'The game ends when the treasure is found, a human quits, or no human is left alive.',
  run(world) {
    const winner = playersOf(world).find((player) => world.components.Player.won[player]);
    const reason = winner ? `${nameOf(world, winner)} wins` : reasonWithoutWinner(world);
    if (!reason) return;
    world.vars.reason = reason;
    finish(world, winner && !isBot(world, winner) ? 'won' : 'lost');
  },
};
