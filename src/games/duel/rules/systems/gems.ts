// Won rounds fill the counter of gems, and lost ones empty it.
import type { System } from '../../../../kernel/game.ts';
import { emit } from '../events.ts';
import { fighters, MAX_GEMS, LOST, WON, type DuelWorld } from '../world.ts';

/** A full counter is never lost, and none is earned during a special. */
function gemsAfter({ components }: DuelWorld, eid: number): number {
  const { Gems, Pick, Effects } = components;
  const count = Gems.count[eid];
  if (count === MAX_GEMS) return count;
  if (Pick.result[eid] === LOST) return 0;
  return Pick.result[eid] === WON && Effects.special[eid] === 0 ? count + 1 : count;
}

export const gems: System<DuelWorld> = {
  name: 'gems',
  summary: 'A won round adds a gem. A lost one empties the counter, unless it is full.',
  run(world) {
    const { Gems } = world.components;
    for (const { side, eid } of fighters(world)) {
      const count = gemsAfter(world, eid);
      if (count !== Gems.count[eid]) emit(world, { type: 'gems', side, count });
      Gems.count[eid] = count;
    }
  },
};
