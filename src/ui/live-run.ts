// How a component follows a world, which changes in place.
import type { Run } from '../kernel/run.ts';
import type { World } from '../kernel/world.ts';
import type { Play } from './game-view.ts';

/**
 * Returns the play's run, and has the calling component drawn again whenever the world changes.
 * A world passed as a prop would not do that: it is the same object after each tick.
 */
export function liveRun<W extends World>({ run, revision }: Play<W>): Run<W> {
  revision.valueOf();
  return run;
}
