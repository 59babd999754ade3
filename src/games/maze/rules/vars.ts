// The values of a maze that belong to no entity.
import type { Point } from '../../../grid/square.ts';
import type { RoomVars } from './descent/room.ts';
import type { Rules } from './schema.ts';

export interface Vars {
  /** Where the player started the level. */
  entrance: Point;
  robotsAtStart: number;
  /** The turns since the level began or a life was lost, in a level that has the Hunter. */
  hunterClock: number;
  isBonusPaid?: true;
  descent?: RoomVars;
}

/** The values of a level that is yet to be set up. */
export function createVars(): Vars {
  return { entrance: { x: 0, y: 0 }, robotsAtStart: 0, hunterClock: 0 };
}

/** Starts the counts of turns again, as a lost life does. */
export function restartClocks(vars: Vars): void {
  vars.hunterClock = 0;
}

/** Winds the clocks back as far as changes nothing: once the Hunter is in, only parity counts. */
export function reduceClocks(vars: Vars, { hunterAfter }: Rules): void {
  const sinceEntry = vars.hunterClock - hunterAfter - 1;
  if (sinceEntry > 1) vars.hunterClock -= sinceEntry - (sinceEntry % 2);
}
