// Treasure Finder's turns in words, for a screen reader and the panel.
import type { Point } from '../../../grid/square.ts';
import { resultInWords } from '../rules/descriptions.ts';
import { currentPlayer, isAutomaticTurn, isBot, nameOf } from '../rules/players.ts';
import { playerStates } from '../rules/state.ts';
import type { TreasureWorld } from '../rules/world.ts';

/** As "column 3, row 1", counting from 1 at the top left. */
export function placeOf({ x, y }: Point): string {
  return `column ${x + 1}, row ${y + 1}`;
}

/** Only while the game is not over. */
export function turnInWords(world: TreasureWorld): string {
  const player = currentPlayer(world);
  const name = nameOf(world, player);
  if (world.components.Player.paralyzed[player]) return `${name} is paralyzed`;
  return isBot(world, player) ? 'Computer is thinking' : `${name} to move`;
}

/** The last result, and who is to move from where. */
export function announcementOf(world: TreasureWorld): string {
  const awaited = world.status === 'playing' && !isAutomaticTurn(world);
  const place = placeOf(playerStates(world)[world.vars.turn - 1]);
  return `${resultInWords(world)} ${awaited ? `${turnInWords(world)} from ${place}.` : ''}`.trim();
}
