// A finished run's part of the end screen: its place on the device, a name for it, and sending it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { record } from '../../kernel/recording.ts';
import { settings } from '../../platform/settings.ts';
import { frontMenu } from '../../ui/focus.ts';
import type { Session } from '../play/session.ts';
import { hasServer } from './api.ts';
import { keepScore, nameScore, scoreOf } from './device.ts';
import { whyUnranked } from './eligibility.ts';
import { NameForm } from './name-form.tsx';
import { outcomes, submit } from './outbox.ts';
import { placingOf } from './placing.ts';
import { RankingTable } from './table.tsx';
import { useLoaded } from './use-loaded.ts';

/** Gives the focus back to the end screen's next step, as the control that had it goes. */
function focusNextStep(): void {
  frontMenu()?.querySelector<HTMLElement>('.entry')?.focus();
}

/** The buttons of a player who has a name: one to `send` the score, if it can be, and one to `rename`. */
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

/** The entry for the ranked run of `session`. It is kept on the device at once, named or not. */
// oxlint-disable-next-line max-lines-per-function -- one form's state and markup
function RankedEntry({ session: { run } }: { session: Session }): JSX.Element {
  const [score] = useState(() => scoreOf(run, settings.peek().name));
  const [stored, setStored] = useState(() => keepScore(score, run));
  const [step, setStep] = useState(score.name ? 'named' : 'naming');
  const outcome = outcomes.value.get(score.id);
  const placing = useLoaded(() => stored.then(() => placingOf(score, outcome)), [stored, outcome]);
  /** Puts `name` to the score, and sends it if there is a server. */
  const send = async (name: string): Promise<void> => {
    setStep('sending');
    focusNextStep();
    setStored(stored.then(() => nameScore(score.id, name)));
    if (hasServer()) await submit(score.id, { name, recording: record(run) });
    setStep('named');
  };
  const naming = step === 'naming' || (step === 'named' && outcome?.kind === 'taken');
  return (
    <section class="score-entry" aria-label="Ranking">
      {placing && <RankingTable {...placing} isOwn={({ id }) => id === placing.own} />}
      <p role="status">{step === 'sending' ? 'Sending...' : placing?.words}</p>
      {naming && <NameForm action={hasServer() ? 'Submit' : 'Save'} onName={send} />}
      {step === 'named' && !outcome && (
        <Named send={hasServer() ? send : undefined} rename={() => setStep('naming')} />
      )}
    </section>
  );
}

/** The ranking's part of the end screen of `session`; nothing in a game or a mode that has none. */
export function ScoreEntry({ session }: { session: Session }): JSX.Element | null {
  const { game, plan } = session.run;
  const never = game.modes.some(({ id, ranked }) => id === plan.mode && ranked === 'never');
  if (!game.standing || never) return null;
  const reasons = whyUnranked(session);
  if (reasons.length === 0) return <RankedEntry session={session} />;
  return <p class="score-entry unranked">Unranked: this run {reasons.join(', and ')}.</p>;
}
