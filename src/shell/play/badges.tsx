// What says that a run is unusual: the badges on the HUD's edge, and the bar of a recording or a bot.
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Run } from '../../kernel/run.ts';
import { unrankedReasons } from '../../kernel/state.ts';
import { liveRun } from '../../ui/live-run.ts';
import { expiryWarning } from '../ranking/eligibility.ts';
import { switchAllOn, wantedOff } from './commands.ts';
import type { ServedBot } from './served-bot.ts';
import type { Session, SessionProps } from './session.ts';
import { useMessage } from './strip.tsx';

const SPEEDS = [1, 2, 4, 16];

/** The module's name, and whether it has failed. */
function BotName({ bot }: { bot: ServedBot }): JSX.Element {
  const hasFailed = bot.status.value === 'failed';
  return (
    <span class={`ellipsis ${hasFailed ? 'text-error' : ''}`}>
      {hasFailed ? `${bot.name} failed` : bot.name}
    </span>
  );
}

/** How far a recording has played, or which module is playing; and a button that changes its speed. */
export function Watching({ session }: SessionProps): JSX.Element {
  const run = liveRun(session);
  const speed = session.speed;
  const faster = SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length];
  return (
    <p class="watching hstack" data-badge="recording">
      {session.servedBot ? (
        <BotName bot={session.servedBot} />
      ) : (
        <>
          Recording
          <progress aria-label="Played so far" value={run.position} max={run.log.length || 1} />
        </>
      )}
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
export function useReasons({ run, driver }: Session): string[] {
  const departures = run.log.length - run.ticks;
  const matters = driver === 'player' && seemsRanked(run);
  return useMemo(() => (matters ? unrankedReasons(run) : []), [run, departures, run.assists.size]);
}

/** Posts that a Daily is too old to rank. A tab may be left for days, so it looks again when that comes back. */
function useExpiryWarning(session: Session): void {
  const [, redraw] = useState<Event>();
  useEffect(() => {
    window.addEventListener('focus', redraw);
    return () => window.removeEventListener('focus', redraw);
  }, []);
  const text = session.driver === 'player' && expiryWarning(session.run);
  useMessage(session, text ? { id: 'expired', text, tone: 'warning' } : undefined, text);
}

/** Says which systems are off, and why the run is unranked. A narrow screen leaves the details to the pause menu. */
export function Badges({ session }: SessionProps): JSX.Element {
  const off = wantedOff(liveRun(session));
  const reasons = useReasons(session);
  useExpiryWarning(session);
  return (
    <div class="badges">
      {off.length > 0 && (
        <p class="badge text-warning" data-badge="systems-off">
          Off: {off.join(', ')}
          {session.driver !== 'recording' && (
            <button type="button" onClick={() => switchAllOn(session)}>
              All on
            </button>
          )}
        </p>
      )}
      {reasons.length > 0 && (
        <p class="badge text-dim">
          Unranked<span>: {reasons.join(', ')}</span>
        </p>
      )}
    </div>
  );
}
