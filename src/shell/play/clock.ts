// The fixed clock: it turns the time that has passed into whole ticks, whatever the frame rate.
import { DRIVERS } from './drivers.ts';
import type { Session } from './session.ts';

/** After a longer stall the game goes on from where it was, and does not race to catch up. */
const LONGEST_FRAME_MS = 500;

/** A sped-up game leaves the rest of each frame to drawing and to the keys. */
const FAST_BUDGET_MS = 20;

/** Ticks a second just now; 0 while the game is stopped. */
function paceOf({ run, driver, paused, holds, speed, lifetime }: Session): number {
  const stopped = paused.peek() || holds.peek().length > 0 || lifetime.aborted;
  if (stopped || run.cursor !== undefined) return 0;
  const pace = DRIVERS[driver].pace(run);
  return pace && pace * speed.peek();
}

/** `owed` and the result are the part of a tick that has passed, from 0 to 1. `elapsed` is in milliseconds. */
export function runClock(session: Session, owed: number, elapsed: number): number {
  const deadline = session.speed.peek() > 1 ? performance.now() + FAST_BUDGET_MS : Infinity;
  let seconds = Math.min(elapsed, LONGEST_FRAME_MS) / 1000;
  for (let pace = paceOf(session); pace > 0; pace = paceOf(session)) {
    const untilTick = (1 - owed) / pace;
    if (untilTick > seconds) return owed + seconds * pace;
    seconds -= untilTick;
    owed = 0;
    DRIVERS[session.driver].step(session);
    if (performance.now() > deadline) break;
  }
  return owed;
}
