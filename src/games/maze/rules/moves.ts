// The moves that a level has: six everywhere, `use` with an ability, and Descent's choices.
import { CHOICES } from './descent/room.ts';
import type { MazeLevel } from './schema.ts';
import { GIVE_UP } from './systems/input.ts';
import { MOVES } from './turn.ts';
import { isAbility, USE } from './upgrades/list.ts';

const ALL_MOVES = [...MOVES, USE, ...CHOICES.keys(), GIVE_UP];

/** The moves that can do something in a turn of a level, apart from choices. */
export function turnMoves({ upgrades }: Pick<MazeLevel, 'upgrades'>): readonly string[] {
  return upgrades?.some(isAbility) ? [...MOVES, USE] : MOVES;
}

/** Every move that is worth trying. Descent's are the same in all its rooms. */
export function movesIn(level: MazeLevel): readonly string[] {
  return (level.descent ?? level.drawn) ? [...MOVES, USE, ...CHOICES.keys()] : turnMoves(level);
}

/** Nothing if it is no move. One that a level has no use for is a wait there. */
export function readMove(text: string): string | undefined {
  return ALL_MOVES.find((move) => move === text);
}
