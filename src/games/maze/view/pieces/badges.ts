// The badges by which an invented piece shows how it differs from the standard piece that it looks like.
import { GUNS } from '../../rules/components.ts';
import { resolvePiece } from '../../rules/pieces/piece.ts';
import { STANDARD_NAMES } from '../../rules/pieces/standard.ts';
import { componentsOf } from '../../rules/pieces/traits.ts';
import type { Appearance, TraitValues } from './appearance.ts';

interface Badge {
  /** Its sprite is `badge-<name>`. */
  name: string;
  /** The look suggests this trait, but the piece lacks it. */
  without: boolean;
}

type BadgeFor = (values: Record<string, number>, all: TraitValues) => string | undefined;

/** By component. A trait that is not listed gets the badge `other`. */
const BADGES: Record<string, BadgeFor> = {
  Robot: () => 'robot',
  Solid: () => 'solid',
  StopsShots: () => 'shield',
  Deadly: () => 'skull',
  Pushable: () => 'push',
  Health: (_, all) => (all.Robot ? undefined : 'crack'),
  Explodes: () => 'blast',
  Mirror: () => 'mirror',
  Plate: () => 'plate',
  Gate: () => 'gate',
  Pickup: () => 'ammo',
  Gun: ({ trigger }) => ({ random: 'gun', line: 'line', none: undefined })[GUNS[trigger]],
  MoveChance: ({ chance }) => (chance === 0 ? 'anchor' : 'boot'),
  WallSense: ({ chance }) => (chance > 0 ? 'eye' : undefined),
};

/** Each name once. Some traits have no badge. */
function badgeNames(traits: TraitValues): string[] {
  const names = Object.entries(traits).flatMap(([component, values]) =>
    component in BADGES ? (BADGES[component](values!, traits) ?? []) : 'other',
  );
  return [...new Set(names)];
}

/** What each look tells a player without any badge. */
const IMPLIED = new Map(
  STANDARD_NAMES.map((look) => [look, badgeNames(componentsOf(resolvePiece(look).traits))]),
);

/** The traits that a piece has beyond its look's, and then those of its look's that it lacks. */
export function badgesOf({ look, traits }: Appearance): Badge[] {
  const implied = IMPLIED.get(look)!;
  const actual = badgeNames(traits);
  const added = actual.filter((name) => !implied.includes(name));
  // A robot can have none of a fixture's traits, so its own badge says that they are gone.
  const lacking = added.includes('robot') ? [] : implied.filter((name) => !actual.includes(name));
  return [
    ...added.map((name) => ({ name, without: false })),
    ...lacking.map((name) => ({ name, without: true })),
  ];
}
