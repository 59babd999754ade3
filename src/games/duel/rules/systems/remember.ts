// A hard boss notes the hand that the hero has just played.
import { query } from '../../../../kernel/ecs.ts';
import type { System } from '../../../../kernel/game.ts';
import { NONE } from '../picks.ts';
import { fighter, MEMORY_SPAN, type DuelWorld } from '../world.ts';

/** The hero's hands in a boss's memory, oldest first. */
export function recall(world: DuelWorld, eid: number): number[] {
  const digits = world.components.Memory.hands[eid].toString(4);
  return Array.from(digits, Number).filter((hand) => hand !== NONE);
}

export const remember: System<DuelWorld> = {
  name: 'remember',
  summary: 'A hard boss notes your hand, to predict the next.',
  usedIn: (level) => level.mode === 'hard',
  run(world) {
    const { Memory, Pick } = world.components;
    const hand = Pick.hand[fighter(world, 'hero')];
    for (const eid of query(world, [Memory])) {
      Memory.hands[eid] = (Memory.hands[eid] * 4 + hand) % (1 << (2 * MEMORY_SPAN));
    }
  },
};
