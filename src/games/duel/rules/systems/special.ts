// A full counter of gems is spent on the special.
import type { System } from '../../../../kernel/game.ts';
import { emit } from '../events.ts';
import { fighters, MAX_GEMS, type DuelWorld } from '../world.ts';

const SPECIAL_ROUNDS = 2;

export const special: System<DuelWorld> = {
  name: 'special',
  summary: 'A side that asks for it spends three gems on a special, for this round and the next.',
  run(world) {
    const { Pick, Gems, Effects } = world.components;
    for (const { side, eid } of fighters(world)) {
      if (Pick.special[eid] && Gems.count[eid] === MAX_GEMS) {
        Gems.count[eid] = 0;
        Effects.special[eid] = SPECIAL_ROUNDS;
        emit(world, { type: 'special', side });
      }
      Pick.special[eid] = 0; // asking in vain leaves no trace
    }
  },
};
