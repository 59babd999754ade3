// What each of the hero's picks would do if it won the next round, in a few words for its button.
import { fighterState } from '../rules/state.ts';
import { fighter, type DuelWorld } from '../rules/world.ts';
import type { PICKS } from '../rules/picks.ts';

/** The hero's damage at each multiple, after the boss's guard. */
function damages(world: DuelWorld, special: boolean, factors: number[]): number[] {
  const base = world.components.Strength.damage[fighter(world, 'hero')] + Number(special);
  const share = fighterState(world, 'boss').guard > 0 ? 0.5 : 1;
  return factors.map((factor) => Math.round(base * factor * share));
}

/** As "Hit 4". `armed` counts the special as spent. */
export function previewOf(world: DuelWorld, pick: (typeof PICKS)[number], armed: boolean): string {
  const hero = fighterState(world, 'hero');
  const special = armed || hero.special > 0;
  const [once, twice, most] = damages(world, special, [1, 2, 2.5]);
  const heal = Math.round((hero.fullHp * (special ? 50 : 20)) / 100);
  return {
    'rock+attack': `Hit ${twice}`,
    'paper+attack': `Hit ${once}+guard`,
    'scissors+attack': `Hit ${once}-${most}`,
    'rock+defend': special ? `Heal ${heal}, guard` : 'Long guard',
    'paper+defend': `Heal ${heal}`,
    'scissors+defend': special ? `Heal ${heal}, dodge` : 'Dodge',
  }[pick];
}
