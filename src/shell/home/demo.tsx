// The bot's game behind the home screen.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { startRun } from '../../kernel/run.ts';
import { showError } from '../attempt.ts';
import { planFor } from '../launch.ts';
import { Board } from '../play/board.tsx';
import { LiveSession } from '../play/live-session.ts';
import type { Session } from '../play/session.ts';
import { loadStage } from '../play/stage.ts';
import { screen, type LoadedGame } from '../screen.ts';

/** Plays game after game, and hands each over as it starts, until it is aborted. */
async function demonstrate(
  loadedGame: LoadedGame,
  onStart: (session: Session) => void,
  signal: AbortSignal,
): Promise<void> {
  const stage = await loadStage();
  if (signal.aborted || screen.peek().name !== 'home') return;
  const run = startRun(loadedGame.view.game, planFor(loadedGame, {}));
  /** Starts the next game. */
  const restart = (): void => void demonstrate(loadedGame, onStart, signal);
  const session = new LiveSession({ loadedGame, run, stage, driver: 'demo', restart });
  signal.addEventListener('abort', () => session.end(), { signal: session.lifetime });
  onStart(session);
}

/** It stops when it leaves the screen. */
export function Demo({ loadedGame }: { loadedGame: LoadedGame }): JSX.Element {
  const [session, setSession] = useState<Session>();
  useEffect(() => {
    const life = new AbortController();
    demonstrate(loadedGame, setSession, life.signal).catch(showError);
    return () => life.abort();
  }, [loadedGame]);
  return (
    <div class="demo" aria-hidden="true">
      {session && <Board session={session} />}
    </div>
  );
}
