// All that decides how one piece is drawn: its kind's look, and the traits that it has just now.
import { hasComponent } from '../../../../kernel/ecs.ts';
import type { Piece } from '../../rules/pieces/piece.ts';
import { componentsOf, TRAITS } from '../../rules/pieces/traits.ts';
import { kindOf } from '../../rules/queries.ts';
import { isHeldDown } from '../../rules/systems/gates.ts';
import type { MazeWorld } from '../../rules/world.ts';

/** The values of a piece's trait components, by component and field. */
export type TraitValues = Partial<Record<string, Record<string, number>>>;

export interface Appearance extends Pick<Piece, 'look' | 'colour'> {
  traits: TraitValues;
  /** It is a plate with weight on it. */
  held?: boolean;
  /** It has less hp than it started with. */
  damaged?: boolean;
}

const TRAIT_COMPONENTS = Object.values(TRAITS).map(({ component }) => component);

/** A piece as a level defines it, before anything has happened to it. */
export function startingAppearance({ look, colour, traits }: Piece): Appearance {
  return { look, colour, traits: componentsOf(traits) };
}

/** The traits that an entity has now, which the inspector may have changed. */
function liveTraits(world: MazeWorld, eid: number): TraitValues {
  const traits: TraitValues = {};
  for (const name of TRAIT_COMPONENTS) {
    if (!hasComponent(world, eid, world.components[name])) continue;
    const fields = Object.entries<ArrayLike<number>>(world.components[name]);
    traits[name] = Object.fromEntries(fields.map(([field, values]) => [field, values[eid]]));
  }
  return traits;
}

/** A robot or a piece on the board. */
export function appearanceOf(world: MazeWorld, eid: number): Appearance {
  const kind = kindOf(world, eid);
  const traits = liveTraits(world, eid);
  const held = traits.Plate && isHeldDown(world, eid);
  const damaged = traits.Health && traits.Health.hp < (kind.traits.hp ?? 0);
  return { look: kind.look, colour: kind.colour, traits, held, damaged };
}
