// The mixes of traits that have no meaning, by what each trait says of itself. Any other is allowed.
import type { Trait } from './trait.ts';
import { TRAIT_NAMES, TRAITS, type TraitName } from './traits.ts';

const table: Record<string, Trait> = TRAITS;

/** The first of the traits' `needs` or `clashes` whose other trait is present, or absent, as `isPresent` says. */
function firstPair(
  traits: readonly string[],
  key: 'needs' | 'clashes',
  isPresent: boolean,
): string[] | undefined {
  return traits
    .flatMap((name) => Object.entries(table[name][key] ?? {}).map((pair) => [name, ...pair]))
    .find(([, other]) => traits.includes(other) === isPresent);
}

/** The first fault and how to mend it; nothing for a mix that is allowed. */
export function mixFault(traits: readonly TraitName[]): string | undefined {
  const misfit = traits.includes('robot') && traits.find((name) => !table[name].forRobots);
  if (misfit) {
    const allowed = TRAIT_NAMES.filter((name) => name !== 'robot' && table[name].forRobots);
    return `a robot cannot have "${misfit}"; it may have only ${allowed.join(', ')}`;
  }
  const clash = firstPair(traits, 'clashes', true);
  if (clash) return `"${clash[0]}" with "${clash[1]}" has no meaning: ${clash[2]}; take one away`;
  const need = firstPair(traits, 'needs', false);
  return need && `"${need[0]}" needs "${need[1]}": ${need[2]}`;
}
