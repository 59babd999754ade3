// The debug overlay: a dock of panels that works on any game, through the game contract alone.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { lazy } from '../../ui/lazy.tsx';
import { abortOnCleanup } from '../hooks.ts';
import type { Session } from '../play/session.ts';
import { addBoardLayer } from './board-layer.ts';
import { resume } from './commands.ts';
import { createDebugger, watchSession, type Debugger } from './debugger.ts';
import { Stats } from './stats.tsx';
import { Inspector } from './inspector.tsx';
import { leaveField, pressKey, releaseFocusAfterPointer } from './keys.ts';
import { startProfiling } from './profiler.ts';
import { Systems } from './systems.tsx';
import { TimeControls } from './time-controls.tsx';
import '../../ui/editor/dense-ui.css';
import './overlay.css';

const SourceDialog = lazy(async () => (await import('./source-dialog.tsx')).SourceDialog);

/** Connects the panels to the game, the board and the keys, until `signal` aborts. */
function attach(debug: Debugger, panel: HTMLElement, signal: AbortSignal): void {
  signal.addEventListener('abort', startProfiling(debug.profiler, debug.session.run));
  signal.addEventListener('abort', watchSession(debug));
  signal.addEventListener('abort', () => resume(debug));
  addBoardLayer(debug, signal);
  releaseFocusAfterPointer(panel, signal);
  window.addEventListener('keydown', (event) => pressKey(debug, event), { signal });
}

/** Closing it finishes an open tick and lets the game go on. */
export function Overlay({ session }: { session: Session }): JSX.Element {
  const debug = useMemo(() => createDebugger(session), [session]);
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => abortOnCleanup((signal) => attach(debug, panel.current!, signal)), [debug]);
  return (
    <>
      <section class="debug dense-ui" aria-label="Debug overlay" ref={panel} onKeyDown={leaveField}>
        <TimeControls debug={debug} />
        <Systems debug={debug} />
        <Inspector debug={debug} />
        <Stats debug={debug} />
      </section>
      {debug.sourceOf.value && (
        <SourceDialog
          game={session.run.game.id}
          system={debug.sourceOf.value}
          onClose={() => (debug.sourceOf.value = undefined)}
        />
      )}
    </>
  );
}
