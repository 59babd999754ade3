// Treasure Finder's turns and endings, in words for the screen and for a screen reader.
import type { Point } from '../../../grid/square.ts';
import type { Ending } from '../../../ui/game-view.ts';
import { actor, isComputer, nameOf, playsItself } from '../rules/players.ts';
import { playerStates } from '../rules/state.ts';
import { conditionOf, resultInWords } from '../rules/words.ts';
import type { TreasureWorld } from '../rules/world.ts';

/** Where `point` is, counting from 1 at the top left. */
function placeOf({ x, y }: Point): string {
  return `column ${x + 1}, row ${y + 1}`;
}

/** Who is awaited in `world`, which is not over. */
export function turnInWords(world: TreasureWorld): string {
  const player = actor(world);
  const name = nameOf(world, player);
  if (world.components.Player.paralyzed[player]) return `${name} is paralyzed`;
  return isComputer(world, player) ? 'Computer is thinking' : `${name} to move`;
}

/** The last result in `world`, and who is to move from where. */
export function spokenTurn(world: TreasureWorld): string {
  const awaited = world.status === 'playing' && !playsItself(world);
  const place = placeOf(playerStates(world)[world.vars.turn - 1]);
  return `${resultInWords(world)} ${awaited ? `${turnInWords(world)} from ${place}.` : ''}`.trim();
}

/** The ending of `world`: its reason, and each player's name, position and condition. */
export function endingOf(world: TreasureWorld): Ending {
  const players = playerStates(world).map(
    (player) => `${player.name}: ${conditionOf(player)}, at ${placeOf(player)}`,
  );
  const title = world.vars.reason!;
  const tone = world.status === 'won' ? 'win' : 'lose';
  return { title, tone, lines: players, besideBoard: true };
}
