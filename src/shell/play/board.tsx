// The place in the page where the stage's canvas stands.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pressDown, release } from '../../platform/input/presses.ts';
import { watchSwipes, type Swipe } from '../../platform/input/swipes.ts';
import { firstFrameDrawn } from '../../ui/lazy.tsx';
import { abortOnCleanup } from '../hooks.ts';
import { controlOnGamepad, isForTwo } from '../input/controls.ts';
import type { Session } from './session.ts';

/** A swipe counts as one press and release. Of two players, each has a side of the board. */
function swipe(session: Session, { heading, side }: Swipe): void {
  const control = controlOnGamepad(session, heading, side);
  if (!control || session.view.ownPointer) return;
  pressDown(session.presses, 'swipe', control);
  release(session.presses, 'swipe');
}

/** Makes the canvas fill its holder, and draws at once: resizing has wiped it. */
function fit({ stage, presenter, lifetime }: Session, holder: HTMLElement): void {
  if (lifetime.aborted) return;
  stage.resize(holder.clientWidth, holder.clientHeight);
  presenter.draw({ now: performance.now(), alpha: 1 });
  stage.render();
  firstFrameDrawn.value = true;
}

/** Puts the canvas in its holder, and follows resizes and swipes until `signal` aborts. */
function mount(session: Session, holder: HTMLElement, signal: AbortSignal): void {
  const { canvas } = session.stage;
  const observer = new ResizeObserver(() => fit(session, holder));
  const options = { signal, twoPlayers: () => isForTwo(session) };
  holder.prepend(canvas);
  observer.observe(holder);
  watchSwipes(canvas, (made) => swipe(session, made), options);
  signal.addEventListener('abort', () => observer.disconnect());
}

/** It fills its parent. */
export function Board({ session }: { session: Session }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => abortOnCleanup((signal) => mount(session, holder.current!, signal)),
    [session],
  );
  const label = `${session.run.game.title} board`;
  return <div class="canvas-holder" role="img" aria-label={label} ref={holder} />;
}
