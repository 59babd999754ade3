// The bot's game behind the home screen.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { startRun } from '../../kernel/run.ts';
import type { Shell } from '../../ui/game-view.ts';
import { useAsync } from '../hooks.ts';
import { planFor } from '../launch.ts';
import { Board } from '../play/board.tsx';
import { Session } from '../play/session.ts';
import { loadStage } from '../play/stage.ts';
import { screen, type ShellProps } from '../screen.ts';

/** Plays game after game, and hands each over as it starts, until it is aborted. */
async function demonstrate(
  shell: Shell,
  onStart: (session: Session) => void,
  signal: AbortSignal,
): Promise<void> {
  const stage = await loadStage();
  if (signal.aborted || screen.peek().name !== 'home') return;
  const run = startRun(shell.game, planFor(shell, {}));
  /** Starts the next game. */
  const restart = (): void => void demonstrate(shell, onStart, signal);
  const session = new Session({ shell, run, stage, driver: 'demo', restart });
  signal.addEventListener('abort', () => session.end(), { signal: session.lifetime });
  onStart(session);
}

/** It stops when it leaves the screen. */
export function Demo({ shell }: ShellProps): JSX.Element {
  const [session, setSession] = useState<Session>();
  useAsync((signal) => demonstrate(shell, setSession, signal), [shell]);
  return (
    <div class="demo" aria-hidden="true">
      {session && <Board session={session} />}
    </div>
  );
}
