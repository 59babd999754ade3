// The screen that ends a level, a run or a recording, with the next step on Enter.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { mismatch } from '../../kernel/replay.ts';
import { isOver } from '../../kernel/run.ts';
import { copyText } from '../../platform/files.ts';
import type { Ending } from '../../ui/game-view.ts';
import { lazy } from '../../ui/lazy.tsx';
import { Menu, type MenuEntry } from '../../ui/menu.tsx';
import { resultToShare } from '../ranking/daily-words.ts';
import { canAdvance, advanceLevel, quitLabel } from './commands.ts';
import type { Session, SessionProps } from './session.ts';
import './end-screen.css';

export const ScoreEntry = lazy(async () => (await import('../ranking/score-entry.tsx')).ScoreEntry);

/** A recording that went another way than it once did says so. */
function endingOf(session: Session): Ending {
  const { run, view, recording } = session;
  const unfinished: Ending = { title: 'End of the recording', tone: 'win', lines: [] };
  const ending = run.world.status === 'playing' ? unfinished : view.ending(session);
  const fault = recording && mismatch(run, recording);
  const share = ending.share && resultToShare(session, ending.share);
  return { ...ending, share, lines: [...ending.lines, ...(fault ? [`Note: ${fault}.`] : [])] };
}

/** What can follow an ending, the likeliest first. */
function nextSteps(session: Session, { again, share }: Ending): MenuEntry[] {
  const quit = { label: quitLabel(session), discards: true, action: () => session.quit() };
  if (session.recording) return [{ label: 'Watch again', action: session.restart }, quit];
  if (canAdvance(session))
    return [{ label: 'Next level', action: () => advanceLevel(session) }, quit];
  const replay = (!session.testing && again) || { label: 'Play again', action: session.restart };
  const copy = share ? [{ label: 'Copy result', action: () => void copyText(share) }] : [];
  return [{ ...replay, discards: true }, ...copy, quit];
}

/** A ranked run's name field is part of it, and a screen reader is told how the level ended. */
export function EndScreen({ session }: SessionProps): JSX.Element {
  const ending = endingOf(session);
  const { title, tone, lines, share, besideBoard } = ending;
  const [first, ...others] = nextSteps(session, ending);
  const scored = session.driver === 'player' && !session.testing && isOver(session.run);
  useEffect(() => session.announce([title, ...lines].join('. ')), [session]);
  return (
    <div class={besideBoard ? 'beside-board' : `backdrop ${tone}`}>
      <section class={`card ending ${tone}`} role="dialog" aria-labelledby="end-title" data-menu>
        <h2 id="end-title">{title}</h2>
        <div class="ending-text">
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
          {ending.summary}
          {share && !scored && <pre>{share}</pre>}
        </div>
        <Menu row entries={[{ keyHint: 'Enter', ...first }, ...others]} />
        {scored && <ScoreEntry session={session} share={share} />}
      </section>
    </div>
  );
}
