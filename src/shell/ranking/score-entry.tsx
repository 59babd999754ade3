// A finished run's part of the end screen: its place on the device, a name for it, and sending it.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { record } from '../../kernel/recording.ts';
import { settings } from '../../platform/settings.ts';
import { frontMenu } from '../../ui/focus.ts';
import { gameList } from '../game-list.ts';
import { useAsync } from '../hooks.ts';
import type { Session, SessionProps } from '../play/session.ts';
import { hasLeaderboard } from './api.ts';
import { DailyResult } from './daily-result.tsx';
import { keepScore, scoreOf, scoresRevision } from './device.ts';
import { dayOf, expiryWarning, whyUnranked } from './eligibility.ts';
import { NameForm } from './name-form.tsx';
import { outcomes, submit, watchOutcome } from './outbox.ts';
import { placementOf } from './placement.ts';
import { SENDING, StatusLine } from './status.tsx';
import { RankingTable } from './table.tsx';

/** The end screen's first button. */
function nextStep(): HTMLElement | null | undefined {
  return frontMenu()?.querySelector<HTMLElement>('.entry');
}

/** Keeps the end screen's keys working in the name field: Escape pauses, and Enter with no name goes on. */
function pressInField(session: Session, event: KeyboardEvent): void {
  const { target, key, isComposing } = event;
  if (!(target instanceof HTMLInputElement) || isComposing) return;
  if (key === 'Escape') session.pause();
  else if (key === 'Enter' && target.value === '') nextStep()?.click();
  else if (key !== ' ' || target.value !== '') return;
  event.preventDefault();
}

/** For a player who has a name already. There is no `send` where the score cannot be sent. */
function Named({ send, rename }: { send?: (name: string) => void; rename(): void }): JSX.Element {
  const { name } = settings.value;
  return (
    <div class="name-form">
      {send && (
        <button type="button" onClick={() => send(name)}>
          Submit as <bdi>{name}</bdi>
        </button>
      )}
      <button type="button" onClick={rename}>
        Change name
      </button>
    </div>
  );
}

/**
 * The entry for a ranked run, which is on the device already or soon. The name field takes the focus,
 * except from a gamepad, and on a touch screen, whose keyboard would cover the result.
 */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- one score, followed from naming to sending
function RankedEntry({
  session,
  children,
}: SessionProps & { children: ComponentChildren }): JSX.Element {
  const { run, mashGuard } = session;
  const [score] = useState(() => scoreOf(run));
  const [kept] = useState(() => keepScore(score, run));
  const [step, setStep] = useState(score.name ? 'named' : 'unnamed');
  const outcome = outcomes.value.get(score.id);
  useLayoutEffect(() => watchOutcome(score.id), []);
  const placement = useAsync(
    () => kept.then(() => placementOf(score, dayOf(run), outcome)),
    [scoresRevision.value],
    outcome?.kind,
  );
  const sendable = hasLeaderboard() && !expiryWarning(run);
  /** The focus goes back to the menu meanwhile, so that Enter takes the next step. */
  const send = async (name: string): Promise<void> => {
    const recording = sendable ? record(run) : undefined;
    setStep('sending');
    nextStep()?.focus();
    await submit(score.id, name, recording);
    setStep('named');
  };
  const isRefused = outcome ? outcome.kind === 'taken' : !settings.value.name;
  const naming = step === 'named' ? isRefused : step !== 'sending';
  const focus = step !== 'unnamed' || ['keyboard', 'mouse'].includes(mashGuard.lastDevice);
  return (
    <section class="score-entry" aria-label="Ranking" onKeyDown={(e) => pressInField(session, e)}>
      {naming && (
        <NameForm
          focus={focus}
          typed={mashGuard.takeTyped()}
          action={sendable ? 'Submit' : 'Save'}
          onName={send}
        />
      )}
      {step === 'named' && !outcome && !naming && (
        <Named send={sendable ? send : undefined} rename={() => setStep('renaming')} />
      )}
      <StatusLine status={step === 'sending' && sendable ? SENDING : placement?.status} />
      {children}
      {placement && <RankingTable {...placement} isOwn={({ id }) => id === placement.own} />}
    </section>
  );
}

/** The ranking's part of the end screen, with a Daily's result to `share`; nothing in a game or a mode that has none. */
export function ScoreEntry({
  session,
  share,
}: SessionProps & { share?: string }): JSX.Element | null {
  const { game, plan } = session.run;
  const never = game.modes.some(({ id, ranked }) => id === plan.mode && ranked === 'never');
  if (!game.standing || never || gameList.ownPage) return null;
  const reasons = whyUnranked(session);
  const daily = dayOf(session.run) !== undefined && (
    <DailyResult shell={session.shell} mode={plan.mode} result={share} />
  );
  if (reasons.length === 0) return <RankedEntry session={session}>{daily}</RankedEntry>;
  const why = (
    <p class="score-entry unranked text-dim">Unranked: this run {reasons.join(', and ')}.</p>
  );
  if (!daily) return why;
  return (
    <section class="score-entry" aria-label="Ranking">
      {why}
      {daily}
    </section>
  );
}
