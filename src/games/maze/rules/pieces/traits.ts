// The table of traits. It feeds the components, the level schema, the editor and the help.
import { choice, flag } from '../../../../kernel/components.ts';
import { CAUSES } from '../events.ts';
import * as trait from './trait.ts';

export const SLANTS = ['/', '\\'] as const;
export const GUNS = ['random', 'line', 'none'] as const;
export const RANDOM_GUN = GUNS.indexOf('random');
export const LINE_GUN = GUNS.indexOf('line');

export const TRAITS = {
  robot: trait.tag(
    'Robot',
    'It chases and hits the player, scores, and must die to clear the room.',
  ),
  solid: trait.tag('Solid', 'The player and robots cannot step onto it.'),
  stopsShots: trait.tag('StopsShots', 'A shot that meets it vanishes.'),
  deadly: trait.tag('Deadly', 'It hits a player, and kills a robot, on its square.', {
    cause: choice(CAUSES),
  }),
  pushable: trait.tag('Pushable', 'The player can push it.'),
  hp: trait.amount(
    'Health',
    'hp',
    'The shots that it takes to destroy. One blast is always enough.',
  ),
  explodes: trait.tag('Explodes', 'When destroyed, it blasts the 3 × 3 squares round it.'),
  turnsShots: trait.oneOf('Mirror', 'slant', SLANTS, 'It turns shots, which then harm everyone.'),
  plate: trait.amount('Plate', 'number', 'Weight on it opens the gates of this number.'),
  gate: trait.amount('Gate', 'number', 'The plates of this number open it.', { open: flag() }),
  ammo: trait.amount('Pickup', 'ammo', 'The player picks it up for this many shots.'),
  gun: trait.oneOf(
    'Gun',
    'trigger',
    GUNS,
    "It fires by the room's roll, at a player in line, or never.",
  ),
  moveChance: trait.probability('MoveChance', "A robot's own chance to step in a turn."),
  wallSense: trait.probability('WallSense', "A robot's own chance to avoid a wall or a hazard."),
};

type Table = typeof TRAITS;
export type TraitName = keyof Table;

/** The traits of one piece, as a level file gives them. */
export type Traits = { [Name in TraitName]?: Parameters<Table[Name]['store']>[0] };

export const TRAIT_NAMES = Object.keys(TRAITS) as TraitName[];

/** The fields of each trait's component. */
export const traitSpecs = Object.fromEntries(
  Object.values(TRAITS).map(({ component, fields }) => [component, fields]),
) as { [Name in TraitName as Table[Name]['component']]: Table[Name]['fields'] };

/** From a level file's spelling to the values that `spawn` takes. */
export function componentsOf(traits: Traits): Record<string, Record<string, number>> {
  const entries = Object.entries(traits).map(([name, value]) => {
    const { component, store }: trait.Trait = TRAITS[name as TraitName];
    return [component, store(value)] as const;
  });
  return Object.fromEntries(entries);
}
