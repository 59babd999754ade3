// A winner who attacks does damage, unless the loser dodges.
import type { System } from '../../../../kernel/game.ts';
import { keyFor, roll } from '../../../../kernel/random.ts';
import { emit, type Hit } from '../events.ts';
import { ATTACK, PAPER, ROCK } from '../picks.ts';
import { fighter, opponent, roundWinner, type DuelWorld, type Side } from '../world.ts';

const MISS_CHANCE = 0.5;

/** The multiples of base damage. That of scissors is drawn evenly from a range. */
export const FACTORS = { rock: 2, paper: 1, scissors: { least: 1, most: 2.5 } } as const;

/** Before it is rounded. The special adds 1 to the base, and a guard halves the whole. */
export function exactDamage({
  base,
  factor,
  special,
  guarded,
}: Omit<Hit, 'type' | 'side' | 'amount'>): number {
  return (base + Number(special)) * factor * (guarded ? 0.5 : 1);
}

/** Only scissors make a roll. */
function factorOf(world: DuelWorld, hand: number): number {
  if (hand === ROCK) return FACTORS.rock;
  const { least, most } = FACTORS.scissors;
  return hand === PAPER ? FACTORS.paper : least + (most - least) * roll(keyFor(world, 'cut'));
}

/** Works out the damage, without dealing it. */
function hitBy(world: DuelWorld, side: Side, hand: number): Hit {
  const { Strength, Effects } = world.components;
  const eid = fighter(world, side);
  const base = Strength.damage[eid];
  const factor = factorOf(world, hand);
  const special = Effects.special[eid] > 0;
  const guarded = Effects.guard[fighter(world, opponent(side))] > 0;
  const amount = Math.round(exactDamage({ base, factor, special, guarded }));
  return { type: 'hit', side, amount, base, factor, special, guarded };
}

export const attack: System<DuelWorld> = {
  name: 'attack',
  summary: 'A winning attack does damage, which a guard halves and a dodge may avoid.',
  run(world) {
    const winner = roundWinner(world);
    if (winner?.stance !== ATTACK) return;
    const { Health, Effects } = world.components;
    const target = fighter(world, opponent(winner.side));
    if (Effects.dodge[target] > 0 && roll(keyFor(world, 'miss')) < MISS_CHANCE) {
      return emit(world, { type: 'miss', side: winner.side });
    }
    const hit = hitBy(world, winner.side, winner.hand);
    Health.hp[target] = Math.max(0, Health.hp[target] - hit.amount);
    emit(world, hit);
  },
};
