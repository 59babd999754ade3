// What a pilot cannot see in Star Run: what is yet to arrive, and when a gunner or a diver will strike.
import type { Hidden } from '../../../kernel/game.ts';
import { keyFor, rollBelow } from '../../../kernel/random.ts';
import type { ShooterLevel } from './schema.ts';
import { DIVE, SHOTS } from './tuning.ts';
import { entitiesWith, type ShooterWorld } from './world.ts';

/** The real timers began from the seed. A diver that has halted is plain to see, and keeps its own. */
function guessTimers(world: ShooterWorld): void {
  const { Gun, Dive } = world.components;
  const key = keyFor(world, 'guess');
  for (const eid of entitiesWith(world, Gun)) {
    Gun.reload[eid] = 1 + rollBelow(SHOTS.enemy.reload, key, world.serial[eid]);
  }
  for (const eid of entitiesWith(world, Dive).filter((diver) => Dive.wait[diver] >= DIVE.pause)) {
    Dive.wait[eid] = DIVE.pause + rollBelow(DIVE.wait, key, world.serial[eid]);
  }
}

export const hidden: Hidden<ShooterWorld> = {
  fields: ['timeline', 'bossTick'],
  redraw(world, fixedToo) {
    if (!fixedToo) return;
    const bossTick = world.bossTick > world.tick ? -1 : world.bossTick;
    Object.assign(world, { timeline: new Map(), bossTick });
    guessTimers(world);
  },
};

/** Without its timetable. */
export function describeLevel(level: ShooterLevel): object {
  return { ...level, spawns: undefined, messages: undefined };
}
