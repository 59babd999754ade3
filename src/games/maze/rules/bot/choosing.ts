// How the bots choose an upgrade and an exit, in a clear room of Descent.
import { moveFor, type Exit } from '../descent/room.ts';
import { MOST_LIVES } from '../systems/descent.ts';
import { playerOf } from '../queries.ts';
import { Scratch } from './scratch.ts';
import type { Sight } from './sight.ts';

/** Whether the sight is of a room whose choice is open. */
export function seesChoice({ room, robotCount }: Sight): boolean {
  return room !== undefined && room.offer.length > 0 && robotCount === 0;
}

/** A life is worth any threat to a player who is short of one, and points are worth it until the last life. */
function appeal({ prize, threat }: Exit, lives: number): number {
  if (prize === 'life' && lives < MOST_LIVES) return Infinity;
  return prize === 'double' && lives > 1 ? threat : -threat;
}

/** It takes the first upgrade that replaces none, or else the first. */
export function wiseChoice(sight: Sight): string {
  const { offer, exits } = sight.room!;
  const { world } = Scratch.holding(sight);
  const lives = world.components.Player.lives[playerOf(world)];
  const card = Math.max(
    0,
    offer.findIndex(({ replaces }) => !replaces),
  );
  const { side } = exits[Number(appeal(exits[1], lives) > appeal(exits[0], lives))];
  return moveFor({ card, side });
}

/** Any choice, by two rolls of `dice`, each from 0 up to 1. */
export function randomChoice({ room }: Sight, dice: () => number): string {
  const card = Math.floor(dice() * room!.offer.length);
  return moveFor({ card, side: room!.exits[Math.floor(dice() * room!.exits.length)].side });
}
