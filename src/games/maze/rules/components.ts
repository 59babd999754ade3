// The components that are no traits. Each trait is declared beside the system that acts on it.
import { DIRECTION_NAMES } from '../../../grid/direction.ts';
import { choice, real, reference, whole, type Field } from '../../../kernel/components.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { CAUSES } from './events.ts';

export const OWNERS = ['player', 'robot', 'stray'] as const;
export const BY_PLAYER = 0;
export const BY_ROBOT = 1;
export const STRAY = 2;

export const GUNS = ['random', 'line', 'none'] as const;
export const RANDOM_GUN = 0;
export const LINE_GUN = 1;

/** The most that the player can hold of an item. */
export const MOST_HELD = 99;
/** The fields of `Inventory`, for a level's items in the order of their names. */
export const SLOTS = ['item1', 'item2', 'item3', 'item4', 'item5', 'item6', 'item7', 'item8'];

const coordinate = whole(-LIMITS.boardSide, 2 * LIMITS.boardSide);
const heading = choice(DIRECTION_NAMES, 1);
const held: Field<Uint8Array> = { array: Uint8Array, min: 0, max: MOST_HELD };

export const baseSpecs = {
  Position: { x: coordinate, y: coordinate },
  /** The step taken in this turn, or in this round of reactions. It tells who swapped squares. */
  Step: { direction: choice(DIRECTION_NAMES) },
  /** Extra lives have no cap, so `lives` may outgrow 32 bits. */
  Player: { facing: heading, lives: real(1, LIMITS.amount) },
  /** The player has this where a level limits the shots. */
  Ammo: { shots: real(0, LIMITS.amount) },
  /** The player has this where a level names items. */
  Inventory: Object.fromEntries(SLOTS.map((slot) => [slot, held])),
  /** `shooter` is the robot that fired, whom friendly fire spares. */
  Shot: { heading, owner: choice(OWNERS), shooter: reference() },
  /** Openings, and the squares that can be reached, go by walls alone. */
  Wall: {},
  Hunter: {},
  /** Every robot and piece has a kind: an index into `kindsOf`. Only `react` reads it. */
  Piece: { letter: choice(['R']) },
  /** It hits a player whom it meets, and nothing else. */
  HitsPlayer: { cause: choice(CAUSES) },
  /** Nothing blocks it, nobody wraps onto it, and a lost life clears it away. */
  Flying: {},
  /** Only in a search: a piece that will never change, which states leave out as they do walls. */
  Scenery: {},
};
