// What says that a run is unusual: the badges on the HUD's edge, and the bar of a recording or a bot.
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Run } from '../../kernel/run.ts';
import { liveRun } from '../../ui/live-run.ts';
import { useClock } from '../hooks.ts';
import { isPractice } from '../ranking/daily.ts';
import { dailyMessage } from '../ranking/daily-words.ts';
import { whyUnranked } from '../ranking/eligibility.ts';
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
export function useReasons(session: Session): string[] {
  const { run, driver } = session;
  const changes = [run, run.log.length - run.ticks, run.assists.size, isPractice(session)];
  const matters = driver === 'player' && seemsRanked(run);
  return useMemo(() => (matters ? whyUnranked(session) : []), changes);
}

/** Posts whether a Daily counts, which changes if a tab is left for days. */
function useDailyMessage(session: Session): void {
  useClock();
  const message = dailyMessage(session);
  useMessage(session, message, message?.text);
}

/** Says which systems are off, and why the run is unranked. A narrow screen leaves the details to the pause menu. */
export function Badges({ session }: SessionProps): JSX.Element {
  const off = wantedOff(liveRun(session));
  const reasons = useReasons(session);
  useDailyMessage(session);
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
          {isPractice(session) ? (
            'Practice'
          ) : (
            <>
              Unranked<span>: {reasons.join(', ')}</span>
            </>
          )}
        </p>
      )}
    </div>
  );
}
