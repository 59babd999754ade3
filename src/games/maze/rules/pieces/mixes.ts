// The mixes of traits that have no meaning. Any other is allowed.
import type { TraitName } from './traits.ts';

type Pair = [trait: TraitName, other: TraitName, reason: string];

const ROBOT_TRAITS: readonly TraitName[] = ['hp', 'explodes', 'gun', 'moveChance', 'wallSense'];

const NEEDS: Pair[] = [
  ['pushable', 'solid', 'the player would step onto it, not push it'],
  ['explodes', 'hp', 'nothing could destroy it'],
  ['robot', 'hp', 'nothing could shoot it'],
  ['moveChance', 'robot', 'only robots step'],
  ['wallSense', 'robot', 'only robots step'],
];

const CLASHES: Pair[] = [
  ['deadly', 'solid', 'nobody could step onto it to be hurt'],
  ['stopsShots', 'turnsShots', 'a shot would vanish before it could turn'],
  ['pushable', 'plate', 'it would hold itself down for ever'],
  ['pushable', 'gate', 'it would hold itself open for ever'],
];

/** The first fault and how to mend it; nothing for a mix that is allowed. */
export function mixFault(traits: readonly TraitName[]): string | undefined {
  const misfit = traits.find((trait) => trait !== 'robot' && !ROBOT_TRAITS.includes(trait));
  if (misfit && traits.includes('robot')) {
    return `a robot cannot have "${misfit}"; it may have only ${ROBOT_TRAITS.join(', ')}`;
  }
  const clash = CLASHES.find(([trait, other]) => traits.includes(trait) && traits.includes(other));
  if (clash) return `"${clash[0]}" with "${clash[1]}" has no meaning: ${clash[2]}; take one away`;
  const need = NEEDS.find(([trait, other]) => traits.includes(trait) && !traits.includes(other));
  return need && `"${need[0]}" needs "${need[1]}": ${need[2]}`;
}
