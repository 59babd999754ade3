// A winner who defends heals, with paper or during the special.
import type { System } from '../../../../kernel/game.ts';
import { emit } from '../events.ts';
import { DEFEND, PAPER } from '../picks.ts';
import { roundWinner, type DuelWorld } from '../world.ts';

/** What a winning defence heals, before the cap at full hp. */
export function healing(fullHp: number, special: boolean): { percent: number; offered: number } {
  const percent = special ? 50 : 20;
  return { percent, offered: Math.round((fullHp * percent) / 100) };
}

export const heal: System<DuelWorld> = {
  name: 'heal',
  summary: 'A winning defence heals 20% with paper, or 50% with any hand during the special.',
  run(world) {
    const winner = roundWinner(world);
    if (winner?.stance !== DEFEND) return;
    const { Health, Effects } = world.components;
    const { side, eid, hand } = winner;
    const special = Effects.special[eid] > 0;
    if (!special && hand !== PAPER) return;
    const { percent, offered } = healing(Health.full[eid], special);
    const amount = Math.min(offered, Health.full[eid] - Health.hp[eid]);
    Health.hp[eid] += amount;
    emit(world, { type: 'heal', side, amount, offered, percent });
  },
};
