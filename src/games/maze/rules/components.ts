// What the things in a maze are made of. The traits that a level can give are in pieces/traits.ts.
import { DIRECTION_NAMES } from '../../../grid/direction.ts';
import { bitsOf, choice, real, reference, whole, type Values } from '../../../kernel/components.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { CAUSES } from './events.ts';
import { RANDOM_GUN, traitSpecs } from './pieces/traits.ts';

export const OWNERS = ['player', 'robot', 'stray'] as const;
export const BY_PLAYER = 0;
export const BY_ROBOT = 1;
export const STRAY = 2;

const coordinate = whole(-LIMITS.boardSide, 2 * LIMITS.boardSide);
const heading = choice(DIRECTION_NAMES, 1);

export const specs = {
  Position: { x: coordinate, y: coordinate },
  /** The step taken in this turn. It tells who swapped squares, and the view where to glide from. */
  Step: { direction: choice(DIRECTION_NAMES) },
  /** Extra lives have no cap, so `lives` may outgrow 32 bits. */
  Player: { facing: heading, lives: real(1, LIMITS.amount) },
  /** The player has this where a level limits the shots. */
  Ammo: { shots: real(0, LIMITS.amount) },
  /** `shooter` is the robot that fired, whom friendly fire spares. */
  Shot: { heading, owner: choice(OWNERS), shooter: reference() },
  /** Openings, and the squares that can be reached, go by walls alone. */
  Wall: {},
  Hunter: {},
  /** It has a letter in a level with `pieces`: an index into `kindsOf`, which no system reads. */
  Piece: { letter: choice(['R']) },
  ...traitSpecs,
  /** Internal trait: it hits a player whom it meets, and nothing else. */
  HitsPlayer: { cause: choice(CAUSES) },
  /** Internal trait: nothing blocks it, nobody wraps onto it, and a lost life clears it away. */
  Flying: {},
};

export type Component = keyof typeof specs;
export type Components = Values<typeof specs>;

/** The bit of each component in an entity's mask. */
export const BIT = bitsOf(specs);

/** The traits that follow from each of these components, in an entity that is no Piece. */
export const IMPLIED_TRAITS = {
  Wall: { Deadly: { cause: CAUSES.indexOf('wall') }, StopsShots: {} },
  Robot: { Health: { hp: 1 }, Gun: { trigger: RANDOM_GUN } },
  Shot: { Flying: {} },
  Hunter: { HitsPlayer: { cause: CAUSES.indexOf('hunter') }, Flying: {} },
} satisfies Partial<Record<Component, Components>>;

const IMPLIED_MASK = Object.values(IMPLIED_TRAITS)
  .flatMap((traits) => Object.keys(traits) as Component[])
  .reduce((mask, name) => mask | BIT[name], 0);

/** The mask that is hashed: format 1's hashes know nothing of implied traits. */
export function withoutImplied(mask: number): number {
  return mask & BIT.Piece ? mask : mask & ~IMPLIED_MASK;
}
