// What happens before and after the systems in every turn, whichever of them are switched off.
import { STILL } from '../../../grid/direction.ts';
import { removeShotsOffBoard } from './entities.ts';
import type { MazeWorld } from './world.ts';

export const MOVES = ['up', 'down', 'left', 'right', 'fire', 'wait'] as const;
export type Move = (typeof MOVES)[number];

/** Clears what lasts for one turn only. */
export function beginTick(world: MazeWorld): void {
  world.components.Step.direction.fill(STILL);
  world.exploding = [];
}

/** Shots that leave the board go even while collision is off. */
export function endTick(world: MazeWorld): void {
  removeShotsOffBoard(world);
}
