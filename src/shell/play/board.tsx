// The place in the page where the stage's canvas stands.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { pressDown, release } from '../../platform/input/presses.ts';
import { watchSwipes, type Swipe } from '../../platform/input/swipes.ts';
import { firstFrameDrawn } from '../../ui/lazy.tsx';
import { controlOnPad, isForTwo } from '../input/controls.ts';
import type { Session } from './session.ts';

/** Gives `session` the swipe toward `heading` on that `side` of the board, as one press. */
function swipe(session: Session, { heading, side }: Swipe): void {
  const control = controlOnPad(session, heading, side);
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

/** Puts the canvas in its holder. Returns a function that lets go of both. */
function mount(session: Session, holder: HTMLElement): () => void {
  const { canvas } = session.stage;
  const life = new AbortController();
  const watcher = new ResizeObserver(() => fit(session, holder));
  const options = { signal: life.signal, twoPlayers: () => isForTwo(session) };
  holder.prepend(canvas);
  watcher.observe(holder);
  watchSwipes(canvas, (made) => swipe(session, made), options);
  return () => {
    life.abort();
    watcher.disconnect();
  };
}

/** It fills its parent. */
export function Board({ session }: { session: Session }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => mount(session, holder.current!), [session]);
  const label = `${session.run.game.title} board`;
  return <div class="canvas-holder" role="img" aria-label={label} ref={holder} />;
}
