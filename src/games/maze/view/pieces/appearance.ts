// All that decides how one piece is drawn: its kind, and the traits that it has just now.
import { hasComponent } from '../../../../kernel/ecs.ts';
import type { Kind, Legend } from '../../rules/pieces/kinds.ts';
import type { Piece } from '../../rules/pieces/piece.ts';
import { componentsOf, TRAITS } from '../../rules/pieces/traits.ts';
import { findOn, kindOf, squareOf } from '../../rules/queries.ts';
import { isHeldDown } from '../../rules/systems/gates.ts';
import type { MazeWorld } from '../../rules/world.ts';
import { giverOf, linksOf, type Link } from './links.ts';
import { lookOf, type LookName } from './looks.ts';
import { ownArt, type OwnArt } from './own-art.ts';

/** The values of a piece's trait components, by component and field. */
export type TraitValues = Partial<Record<string, Record<string, number>>>;

export interface Appearance extends Pick<Piece, 'colour' | 'reactions'> {
  /** What the level defines it as. */
  definition: Piece;
  /** With art of its own it is `panel`, which tells nothing of its state. */
  look: LookName;
  art?: OwnArt;
  traits: TraitValues;
  links: readonly Link[];
  /** The items that it asks for: a piece that gives them, and how many. */
  price?: { giver: Kind; item: string; count: number };
  /** It is a plate with weight on it. */
  held?: boolean;
  /** It has less hp than it started with. */
  damaged?: boolean;
  /** It is a pushable piece on a target. */
  covers?: boolean;
}

const TRAIT_COMPONENTS = Object.values(TRAITS).map(({ component }) => component);

/** What the first of a piece's reactions with an `if` asks for. */
function priceOf({ reactions }: Piece, legend: Legend): Appearance['price'] {
  const needs = reactions.find((reaction) => reaction.needs)?.needs;
  const giver = needs && giverOf(legend, needs.item);
  return giver && { giver, ...needs };
}

/** A piece as a level defines it, before anything has happened to it. Only a kind of the legend has links. */
export function startingAppearance(piece: Piece, legend?: Legend): Appearance {
  const { colour, reactions, sprite } = piece;
  const traits = ((piece as Partial<Kind>).components ?? componentsOf(piece.traits)) as TraitValues;
  const shown = sprite ? { look: 'panel' as const, art: ownArt(sprite) } : { look: lookOf(piece) };
  const links = legend ? linksOf(legend, piece as Kind) : [];
  const price = legend && priceOf(piece, legend);
  return { ...shown, definition: piece, colour, reactions, traits, links, price };
}

/** The traits that an entity has now, which the overlay may have changed. */
function liveTraits(world: MazeWorld, eid: number): TraitValues {
  const traits: TraitValues = {};
  for (const name of TRAIT_COMPONENTS) {
    const store: Record<string, ArrayLike<number>> = world.components[name];
    if (!hasComponent(world, eid, store)) continue;
    const values: Record<string, number> = (traits[name] = {});
    for (const field in store) values[field] = store[field][eid];
  }
  return traits;
}

const fresh = new WeakMap<Kind, Appearance>();

/** A robot or a piece on the board. */
export function appearanceOf(world: MazeWorld, eid: number): Appearance {
  const kind = kindOf(world, eid);
  const traits = liveTraits(world, eid);
  const held = traits.Plate && isHeldDown(world, eid);
  const damaged = traits.Health && traits.Health.hp < (kind.traits.hp ?? 0);
  const covers =
    traits.Pushable && findOn(world, squareOf(world, eid), world.components.Target) > 0;
  if (!fresh.has(kind)) fresh.set(kind, startingAppearance(kind, world.legend));
  return { ...fresh.get(kind)!, traits, held, damaged, covers };
}
