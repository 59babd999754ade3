// The winner gains a guard or a dodge for the rounds to come.
import type { System } from '../../../../kernel/game.ts';
import { emit } from '../events.ts';
import { formatPick } from '../picks.ts';
import { roundWinner, type DuelWorld } from '../world.ts';

const GUARD_ROUNDS: Record<string, number> = { 'rock+defend': 2, 'paper+attack': 1 };

export const protect: System<DuelWorld> = {
  name: 'protect',
  summary: 'Rock in defence and paper in attack raise a guard; scissors in defence, a dodge.',
  run(world) {
    const winner = roundWinner(world);
    if (!winner) return;
    const { guard, dodge } = world.components.Effects;
    const { side, eid } = winner;
    const pick = formatPick(winner);
    if (pick in GUARD_ROUNDS) {
      guard[eid] = Math.max(guard[eid], GUARD_ROUNDS[pick]);
      emit(world, { type: 'guard', side, rounds: guard[eid] });
    } else if (pick === 'scissors+defend') {
      dodge[eid] = 1;
      emit(world, { type: 'dodge', side });
    }
  },
};
