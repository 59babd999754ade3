// The debug overlay: a dock of panels that works on any game, through the game contract alone.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Session } from '../play/session.ts';
import { coverBoard } from './board-layer.ts';
import { resume } from './commands.ts';
import { attach, createDebugger, type Debugger } from './debugger.ts';
import { Figures } from './figures.tsx';
import { Inspector } from './inspector.tsx';
import { leaveField, pressKey, releaseFocusAfterPointer } from './keys.ts';
import { Systems } from './systems.tsx';
import { Transport } from './transport.tsx';
import '../../ui/editor/dense-ui.css';
import './overlay.css';

/** Connects `debug` to its game, the board, the keys and `panel`. Returns a function that undoes it. */
function open(debug: Debugger, panel: HTMLElement): () => void {
  const life = new AbortController();
  const detach = attach(debug);
  coverBoard(debug, life.signal);
  releaseFocusAfterPointer(panel, life.signal);
  window.addEventListener('keydown', (event) => pressKey(debug, event), { signal: life.signal });
  return () => {
    life.abort();
    detach();
    resume(debug);
  };
}

/** Closing it finishes an open tick and lets the game go on. */
export function Overlay({ session }: { session: Session }): JSX.Element {
  const debug = useMemo(() => createDebugger(session), [session]);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => open(debug, panel.current!), [debug]);
  return (
    <section class="debug dense-ui" aria-label="Debug overlay" ref={panel} onKeyDown={leaveField}>
      <Transport debug={debug} />
      <Systems debug={debug} />
      <Inspector debug={debug} />
      <Figures debug={debug} />
    </section>
  );
}
