// The two players on the board, and the brackets round the one whose turn it is.
import { distance, squareAt, type Point } from '../../../../grid/square.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { middle } from '../../../../platform/graphics/squares.ts';
import { see } from '../../rules/bot/sight.ts';
import { playerStates } from '../../rules/state.ts';
import type { TreasureWorld } from '../../rules/world.ts';
import { spriteOf, palette } from './art.ts';

/** Where the players are drawn. One steps aside for the other, or for what a square holds. */
export function spotsOf(world: TreasureWorld): Point[] {
  const players = playerStates(world);
  const { seen } = see(world);
  const together = distance(players[0], players[1]) === 0;
  return players.map((player, i) => {
    const { x, y } = middle(player);
    const letter = seen.get(squareAt(world.boardInfo, player))?.letter ?? '-';
    const aside = together || letter === 'M' || letter === 'T' ? 0.26 : 0;
    return { x: x + (i === 0 ? -aside : aside), y: y + 0.1 };
  });
}

/** Replaces what the batch held. The players glide from their last spots. */
export function drawFigures(batch: Batch, world: TreasureWorld, from: readonly Point[]): void {
  const spots = spotsOf(world);
  batch.clear();
  playerStates(world).forEach((player, i) => {
    const path = { ...spots[i], fromX: from[i].x, fromY: from[i].y };
    const acting = world.status === 'playing' && world.vars.turn === i + 1;
    const tint = palette().players[i];
    const fps = player.paralyzed ? 0 : acting || player.won ? 4 : 1;
    const look = player.alive ? { flash: player.paralyzed ? 0.3 : 0 } : { tint, alpha: 0.9 };
    if (acting) batch.add({ sprite: 'cursor', ...middle(player), tint, width: 1.04, glow: 2 });
    batch.add({ sprite: spriteOf(player, i), ...path, ...look, fps, flip: i === 1, glow: 0.5 });
    if (player.paralyzed) batch.add({ sprite: 'zap', ...path, width: 0.9, fps: 2.5, glow: 1.5 });
  });
}
