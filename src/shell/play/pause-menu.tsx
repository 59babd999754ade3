// The pause menu. It covers only the board, so the debug overlay works beside it.
import type { JSX } from 'preact';
import { isOver } from '../../kernel/run.ts';
import { storageWorks } from '../../platform/storage/database.ts';
import { liveRun } from '../../ui/live-run.ts';
import { Menu, type MenuEntry } from '../../ui/menu.tsx';
import { BackupReminder } from '../data/backup-reminder.tsx';
import { isRanked } from '../ranking/eligibility.ts';
import { useReasons } from './badges.tsx';
import { quitLabel, switchAllOn, wantedOff } from './commands.ts';
import type { Session, SessionProps } from './session.ts';

/** Where the run will be found after quitting, if anywhere. */
function whereKept(session: Session): string | undefined {
  const { view, driver, run } = session;
  const kept = isOver(run) ? isRanked(session) : view.turnBased && driver === 'player';
  if (!kept) return undefined;
  if (!storageWorks.value) return 'Not saved';
  return isOver(run) ? 'In the ranking' : 'Saved';
}

/** The entries for a game that lists none of its own. */
function usualEntries(session: Session): MenuEntry[] {
  const { testing, shell, view, driver } = session;
  const kept = testing ? undefined : whereKept(session);
  return [
    { label: 'Resume', action: () => session.resume() },
    { label: 'Restart', action: () => session.restart() },
    ...((driver === 'player' && view.pauseEntries?.(session)) || []),
    { label: 'Help', action: () => shell.open('help') },
    { label: 'Settings', action: () => shell.open('settings') },
    { label: quitLabel(session), hint: kept, action: () => session.quit() },
  ];
}

/** A game's own entries take the place of the usual ones. */
export function PauseMenu({ session }: SessionProps): JSX.Element {
  const own = session.driver === 'player' ? session.view.pauseMenu?.(session) : undefined;
  const reasons = useReasons(session);
  const off = session.driver === 'player' && wantedOff(liveRun(session)).length > 0;
  const allOn = off ? [{ label: 'Switch all systems on', action: () => switchAllOn(session) }] : [];
  return (
    <div class="backdrop">
      <section class="card pause-menu" role="dialog" aria-labelledby="pause-title" data-menu>
        <h2 id="pause-title">Paused</h2>
        <Menu entries={[...(own ?? usualEntries(session)), ...allOn]} />
        {reasons.length > 0 && <small>No ranking: this run {reasons.join(', and ')}.</small>}
        <BackupReminder />
      </section>
    </div>
  );
}
