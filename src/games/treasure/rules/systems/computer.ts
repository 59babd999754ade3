// The system that lets the bot choose player 2's step.
import type { System } from '../../../../kernel/game.ts';
import { chooseStep } from '../bot/bot.ts';
import { currentPlayer, isBot } from '../players.ts';
import { see } from '../bot/sight.ts';
import type { TreasureWorld } from '../world.ts';

export const computer: System<TreasureWorld> = {
  name: 'computer',
  summary: 'The computer chooses a direction, from what a player can see.',
  usedIn: (level) => level.mode === 'computer',
  run(world) {
    if (world.vars.result || !isBot(world, currentPlayer(world))) return;
    world.vars.step = chooseStep(see(world));
  },
};
