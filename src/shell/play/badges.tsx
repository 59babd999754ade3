// The line under the HUD that says what is unusual about a run.
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Run } from '../../kernel/run.ts';
import { unrankedReasons } from '../../kernel/state.ts';
import { KeyCap } from '../../ui/key-cap.tsx';
import { liveRun } from '../../ui/live-run.ts';
import { expiryWarning } from '../ranking/eligibility.ts';
import { switchAllOn, wantedOff } from './commands.ts';
import type { Session, SessionProps } from './session.ts';

const SPEEDS = [1, 2, 4, 16];

/** How far a recording has played, and a button that changes its speed. */
function Watching({ session }: SessionProps): JSX.Element {
  const run = liveRun(session);
  const speed = session.speed;
  const faster = SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length];
  return (
    <p class="badge hstack" data-badge="recording">
      Recording
      <progress aria-label="Played so far" value={run.position} max={run.log.length || 1} />
      <button type="button" onClick={() => (speed.value = faster)}>
        Speed ×{speed.value}
      </button>
    </p>
  );
}

/** A run that nobody would take for ranked needs no badge to say that it is not. */
function seemsRanked({ game, plan, assists }: Run): boolean {
  const mode = game.modes.find(({ id }) => id === plan.mode);
  return !!game.standing && (mode ? mode.ranked !== 'never' : assists.has('imported'));
}

/** Why the run is unranked. The log is read again only when more than moves was added. */
function useReasons({ run, driver }: Session): string[] {
  const departures = run.log.length - run.ticks;
  const matters = driver === 'player' && seemsRanked(run);
  return useMemo(() => (matters ? unrankedReasons(run) : []), [run, departures, run.assists.size]);
}

/** Says that a Daily is too old to rank. A tab may be left for days, so it looks again when that comes back. */
function ExpiredDaily({ session }: SessionProps): JSX.Element | null {
  const [, redraw] = useState<Event>();
  useEffect(() => {
    window.addEventListener('focus', redraw);
    return () => window.removeEventListener('focus', redraw);
  }, []);
  const warning = session.driver === 'player' && expiryWarning(session.run);
  return warning ? (
    <p class="badge hstack text-warning" role="alert">
      {warning}
    </p>
  ) : null;
}

/** A badge for each thing that is unusual: systems off, a recording, a test, or why it is unranked. */
export function Badges({ session }: SessionProps): JSX.Element {
  const run = liveRun(session);
  const off = wantedOff(run);
  const reasons = useReasons(session);
  return (
    <div class="badges">
      {off.length > 0 && (
        <p class="badge hstack text-warning" data-badge="systems-off">
          Off: {off.join(', ')}
          {session.driver === 'player' && (
            <button type="button" onClick={() => switchAllOn(session)}>
              All on
            </button>
          )}
        </p>
      )}
      {session.driver === 'recording' && <Watching session={session} />}
      {session.testing && (
        <p class="badge hstack">
          <button type="button" onClick={() => session.quit()}>
            Back to the editor
          </button>
          <KeyCap code="F2" />
        </p>
      )}
      <ExpiredDaily session={session} />
      {reasons.length > 0 && <p class="badge hstack text-dim">Unranked: {reasons.join(', ')}</p>}
    </div>
  );
}
