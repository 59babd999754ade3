// The frame loop: runs the clock, and draws as often as the scene needs it.
import { batch } from '@preact/signals';
import { runClock } from './clock.ts';
import type { Session } from './session.ts';

/** A still scene is drawn this seldom, which keeps its small animations going and spares the battery. */
const IDLE_FRAME_MS = 125;

/** How much of the newest frame's time goes into the running mean. */
const SMOOTHING = 0.1;

interface Loop {
  /** The time of the last frame; nothing before the first, whose set-up the game should not be charged for. */
  at?: number;
  /** How far the time is from the last tick to the next. */
  alpha: number;
  drawnAt: number;
  drawnRevision: number;
  moving: boolean;
}

/** Also measures the frame, for the overlay. */
function draw(session: Session, loop: Loop, now: number): void {
  const { presenter, stage, frameMs, frozen } = session;
  const started = performance.now();
  const alpha = frozen.peek() || session.run.world.status !== 'playing' ? 1 : loop.alpha;
  loop.moving = presenter.draw({ now, alpha }) || stage.shaking;
  stage.render();
  loop.drawnAt = now;
  loop.drawnRevision = session.revision.peek();
  frameMs.value = frameMs.peek() + (performance.now() - started - frameMs.peek()) * SMOOTHING;
}

/** Runs the clock up to now, and draws if the scene needs it. */
function frame(session: Session, loop: Loop, now: number): void {
  loop.alpha = batch(() => runClock(session, loop.alpha, now - (loop.at ?? now)));
  loop.at = now;
  if (session.lifetime.aborted) return;
  const changed = loop.drawnRevision !== session.revision.peek();
  if (changed || loop.moving || now - loop.drawnAt >= IDLE_FRAME_MS) draw(session, loop, now);
}

/** The loop ends with the session. It skips frames while a long undo has the world in pieces. */
export function startFrameLoop(session: Session): void {
  const loop: Loop = { alpha: 0, drawnAt: -Infinity, drawnRevision: -1, moving: true };
  requestAnimationFrame(function next(now) {
    if (session.lifetime.aborted) return;
    requestAnimationFrame(next);
    if (!session.run.pendingSeek) frame(session, loop, now);
  });
}
