// The start of a tick, and a whole one on a bare world: with no log, no switches and no history.
import type { Game, System } from './game.ts';
import type { World } from './world.ts';

/** What it takes to step a world. */
export interface TickRules<W extends World> extends Pick<Game<W>, 'beginTick' | 'endTick'> {
  readonly systems: readonly System<W>[];
}

/** The systems that a world's level has, in their order. One with no `usedIn` is in every level. */
export function systemsFor<W extends World>(systems: readonly System<W>[], world: W): System<W>[] {
  return systems.filter((system) => system.usedIn?.(world.level, world) ?? true);
}

/** Clears the last tick's events and cues. No system has run yet. */
export function startTick<W extends World>(rules: TickRules<W>, world: W, move: string): void {
  world.tick++;
  world.input = move;
  world.events = [];
  world.cues = [];
  rules.beginTick?.(world);
}

/** Runs a system through all its rounds. */
function runWhole<W extends World>(system: System<W>, world: W): void {
  do system.run(world);
  while (system.runsAgain?.(world));
}

/**
 * No system can be off. At an event of the type `giveUpOn` it stops and returns false, leaving a
 * world that is only fit to be restored.
 */
export function playTick<W extends World>(
  rules: TickRules<W>,
  world: W,
  move: string,
  giveUpOn?: string,
): boolean {
  startTick(rules, world, move);
  let seen = 0;
  for (const system of rules.systems) {
    runWhole(system, world);
    while (seen < world.events.length) if (world.events[seen++].type === giveUpOn) return false;
  }
  rules.endTick?.(world);
  return true;
}
