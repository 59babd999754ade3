// The bot's game behind the home screen.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { startRun } from '../../kernel/run.ts';
import { complain } from '../attempt.ts';
import { planFor } from '../launch.ts';
import { Board } from '../play/board.tsx';
import { LiveSession } from '../play/live-session.ts';
import type { Session } from '../play/session.ts';
import { loadStage } from '../play/stage.ts';
import { screen, type Venue } from '../screen.ts';

/** Plays game after game of `venue`, and gives each to `onStart`, until `signal` is aborted. */
async function demonstrate(
  venue: Venue,
  onStart: (session: Session) => void,
  signal: AbortSignal,
): Promise<void> {
  const stage = await loadStage();
  if (signal.aborted || screen.peek().name !== 'home') return;
  const run = startRun(venue.view.game, planFor(venue, {}));
  /** Starts the next game. */
  const restart = (): void => void demonstrate(venue, onStart, signal);
  const session = new LiveSession({ venue, run, stage, driver: 'demo', restart });
  signal.addEventListener('abort', () => session.end(), { signal: session.lifetime });
  onStart(session);
}

/** The demonstration of the game in `venue`. */
export function Demo({ venue }: { venue: Venue }): JSX.Element {
  const [session, setSession] = useState<Session>();
  useEffect(() => {
    const life = new AbortController();
    demonstrate(venue, setSession, life.signal).catch(complain);
    return () => life.abort();
  }, [venue]);
  return (
    <div class="demo" aria-hidden="true">
      {session && <Board session={session} />}
    </div>
  );
}
