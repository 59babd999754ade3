// What each of the hero's picks would do if it won the next round, in a few words for its button.
import { fighterState } from '../rules/state.ts';
import { exactDamage, FACTORS } from '../rules/systems/attack.ts';
import { healing } from '../rules/systems/heal.ts';
import { fighter, type DuelWorld } from '../rules/world.ts';
import type { PICKS } from '../rules/picks.ts';

/** The hero's damage at one multiple, after the boss's guard. */
function damageAt(world: DuelWorld, special: boolean, factor: number): number {
  const base = world.components.Strength.damage[fighter(world, 'hero')];
  const guarded = fighterState(world, 'boss').guard > 0;
  return Math.round(exactDamage({ base, factor, special, guarded }));
}

/** As "Hit 4". `armed` counts the special as spent. */
export function previewOf(world: DuelWorld, pick: (typeof PICKS)[number], armed: boolean): string {
  const hero = fighterState(world, 'hero');
  const special = armed || hero.special > 0;
  const hit = damageAt.bind(null, world, special);
  const heal = healing(hero.fullHp, special).offered;
  return {
    'rock+attack': `Hit ${hit(FACTORS.rock)}`,
    'paper+attack': `Hit ${hit(FACTORS.paper)}+guard`,
    'scissors+attack': `Hit ${hit(FACTORS.scissors.least)}-${hit(FACTORS.scissors.most)}`,
    'rock+defend': special ? `Heal ${heal}, guard` : 'Long guard',
    'paper+defend': `Heal ${heal}`,
    'scissors+defend': special ? `Heal ${heal}, dodge` : 'Dodge',
  }[pick];
}
