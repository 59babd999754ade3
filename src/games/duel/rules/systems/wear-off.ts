// Every round counts toward the end of each effect.
import { query } from '../../../../kernel/ecs.ts';
import type { System } from '../../../../kernel/game.ts';
import type { DuelWorld } from '../world.ts';

export const wearOff: System<DuelWorld> = {
  name: 'wear-off',
  summary: 'Guards, dodges and specials each lose a round, in a draw too.',
  run(world) {
    const { Effects } = world.components;
    for (const eid of query(world, [Effects])) {
      for (const rounds of Object.values(Effects)) if (rounds[eid] > 0) rounds[eid]--;
    }
  },
};
