// The pause menu. It covers only the board, so the debug overlay works beside it.
import type { JSX } from 'preact';
import { storageWorks } from '../../platform/storage/database.ts';
import { Menu, type MenuEntry } from '../../ui/menu.tsx';
import type { Session, SessionProps } from './session.ts';

/** The entries of `session`, for a game that lists none of its own. */
function usualEntries(session: Session): MenuEntry[] {
  const { view, driver, testing, arcade } = session;
  const saved = view.turnBased && driver === 'player' && session.run.world.status !== 'lost';
  const storing = storageWorks.value ? 'Saved' : 'Not saved';
  const leaving = testing ? { label: 'Back to the editor' } : { hint: saved ? storing : undefined };
  return [
    { label: 'Resume', action: () => session.resume() },
    { label: 'Restart', action: () => session.restart() },
    { label: 'Help', action: () => arcade.open('help') },
    { label: 'Settings', action: () => arcade.open('settings') },
    { label: 'Quit', ...leaving, action: () => session.quit() },
  ];
}

/** The pause menu of `session`. */
export function PauseMenu({ session }: SessionProps): JSX.Element {
  const own = session.driver === 'player' ? session.view.pauseMenu?.(session) : undefined;
  return (
    <div class="curtain">
      <section class="card" role="dialog" aria-labelledby="pause-title" data-menu>
        <h2 id="pause-title">Paused</h2>
        <Menu entries={own ?? usualEntries(session)} />
      </section>
    </div>
  );
}
