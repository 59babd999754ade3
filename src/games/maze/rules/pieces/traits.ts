// The table of traits, gathered from the systems. It feeds the components, the schema, the editor and the help.
import { componentsBeside } from '../../../../kernel/tables.ts';
import { systems } from '../systems/list.ts';
import type { MazeWorld } from '../world.ts';
import type { Trait } from './trait.ts';

/** From a union of objects to one object with the keys of them all. */
type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

type Systems = typeof systems;
type Table = Merged<
  { [I in keyof Systems]: NonNullable<Systems[I & `${number}`]['traits']> }[keyof Systems &
    `${number}`]
>;

export const TRAITS = Object.assign({}, ...systems.map(({ traits }) => traits)) as Table;

export type TraitName = keyof Table;

/** The traits of one piece, as a level file gives them. */
export type Traits = { [Name in TraitName]?: Parameters<Table[Name]['store']>[0] };

export type TraitFlags = Record<TraitName, boolean>;

export const TRAIT_NAMES = Object.keys(TRAITS) as TraitName[];

/** The fields of each trait's component. */
export const traitSpecs = Object.fromEntries(
  Object.values<Trait>(TRAITS).map(({ component, fields }) => [component, fields]),
) as { [Name in TraitName as Table[Name]['component']]: Table[Name]['fields'] };

/** From a level file's spelling to the values that `spawn` takes. */
export function componentsOf(traits: Traits): Record<string, Record<string, number>> {
  const entries = Object.entries(traits).map(([name, value]) => {
    const { component, store }: Trait = TRAITS[name as TraitName];
    return [component, store(value)] as const;
  });
  return Object.fromEntries(entries);
}

/** For each trait, whether any of the kinds has it. */
export function traitsAmong(kinds: readonly { traits: Traits }[]): TraitFlags {
  const flags = TRAIT_NAMES.map((name) => [name, kinds.some(({ traits }) => name in traits)]);
  return Object.fromEntries(flags) as TraitFlags;
}

/** Sets `world.traits`: those of the level's kinds, and any that an edit has given to one entity. */
export function noteTraits(world: MazeWorld): void {
  const flags = traitsAmong(world.legend.kinds);
  const present = componentsBeside(world, world.components.Piece);
  for (const name of TRAIT_NAMES) flags[name] ||= present.includes(TRAITS[name].component);
  world.traits = flags;
}
