// The hands meet, and the round has a winner or is drawn.
import type { System } from '../../../../kernel/game.ts';
import { emit } from '../events.ts';
import { counter, HANDS, NONE, STANCES, type Hand, type Stance } from '../picks.ts';
import { DREW, fighter, LOST, opponent, WON, type DuelWorld, type Side } from '../world.ts';

/** Marks the winner and the loser of the round, and reports it. */
function award(world: DuelWorld, side: Side): void {
  const { Pick } = world.components;
  const winner = fighter(world, side);
  const loser = fighter(world, opponent(side));
  Pick.result[winner] = WON;
  Pick.result[loser] = LOST;
  const hand = HANDS[Pick.hand[winner]] as Hand;
  const beaten = HANDS[Pick.hand[loser]] as Hand;
  const stance = STANCES[Pick.stance[winner]] as Stance;
  emit(world, { type: 'round', side, hand, beaten, stance });
}

export const clash: System<DuelWorld> = {
  name: 'clash',
  summary: 'Rock beats scissors, scissors beats paper, paper beats rock.',
  run(world) {
    const { hand, result } = world.components.Pick;
    const hero = fighter(world, 'hero');
    const boss = fighter(world, 'boss');
    if (hand[hero] === NONE || hand[boss] === NONE) return;
    if (hand[hero] === counter(hand[boss])) return award(world, 'hero');
    if (hand[boss] === counter(hand[hero])) return award(world, 'boss');
    result[hero] = result[boss] = DREW;
    emit(world, { type: 'draw', hand: HANDS[hand[hero]] as Hand });
  },
};
