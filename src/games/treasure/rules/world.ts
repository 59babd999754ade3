// Treasure Finder's components, and the world that holds them.
import { DIRECTION_NAMES } from '../../../grid/direction.ts';
import { choice, flag, whole } from '../../../kernel/components.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import type { World } from '../../../kernel/world.ts';
import type { HiddenBoard } from './board.ts';
import type { BoardInfo, TreasureLevel } from './schema.ts';

const coordinate = whole(0, LIMITS.boardSide - 1);

/** The letter of each value of `Seen.holds`. */
export const LETTERS = '-MPT';

export const specs = {
  Position: { x: coordinate, y: coordinate },
  Player: { number: whole(1, 2), alive: flag(), paralyzed: flag(), won: flag() },
  /** A square that someone has stepped on. */
  Seen: { holds: choice(['nothing', 'mine', 'paralyzer', 'treasure']) },
  /** The mines round a seen square, the last step onto it, and whether that went nearer the treasure. */
  Clue: { mines: whole(0, 8), step: choice(DIRECTION_NAMES), nearer: flag() },
};

export type Result =
  | 'moved'
  | 'win'
  | 'lose'
  | 'paralyzed'
  | 'skipped'
  | 'invalid'
  | 'quit'
  | 'inactive';

/** A rectangle of squares, its edges included. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Vars {
  /** Who acts next. */
  turn: number;
  /** The direction that this tick's player chose. */
  step: number;
  /** How this tick went; null until a system has settled that. */
  result: Result | null;
  /** Where the treasure can be, going by the clues so far. */
  area: Bounds;
  reason?: string;
}

export interface TreasureWorld extends World<typeof specs, TreasureLevel, Vars> {
  readonly boardInfo: BoardInfo;
  /**
   * What is buried. It follows from the level and the seed, and is kept out of the entities and the vars,
   * so that the state, the hash and the debugger show only what the players have seen.
   */
  readonly hidden: HiddenBoard;
}
