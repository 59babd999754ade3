// The system that spends a paralysed player's turn.
import type { System } from '../../../../kernel/game.ts';
import { currentPlayer, isActive, setResult } from '../players.ts';
import type { TreasureWorld } from '../world.ts';

export const paralysis: System<TreasureWorld> = {
  name: 'paralysis',
  summary: "A paralysed player's turn is skipped, and the paralysis ends.",
  run(world) {
    const { paralyzed } = world.components.Player;
    const player = currentPlayer(world);
    if (!paralyzed[player] || !isActive(world, player)) return;
    paralyzed[player] = 0;
    setResult(world, 'skipped');
  },
};
