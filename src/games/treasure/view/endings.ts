// The words that end a game of Treasure Finder.
import type { Ending } from '../../../ui/game-view.ts';
import { conditionOf } from '../rules/descriptions.ts';
import { playerStates } from '../rules/state.ts';
import type { TreasureWorld } from '../rules/world.ts';
import { placeOf } from './announcements.ts';

/** The reason, and each player's condition and place, beneath the uncovered board. */
export function endingOf(world: TreasureWorld): Ending {
  const players = playerStates(world).map(
    (player) => `${player.name}: ${conditionOf(player)}, at ${placeOf(player)}`,
  );
  const title = world.vars.reason!;
  const tone = world.status === 'won' ? 'win' : 'lose';
  return { title, tone, lines: players, besideBoard: true };
}
