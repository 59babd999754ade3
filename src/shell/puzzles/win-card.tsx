// The card that ends a won puzzle: the turns against par, the pack's progress, and what to do next.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatCount } from '../../kernel/limits.ts';
import { Menu, type MenuEntry } from '../../ui/menu.tsx';
import { Stat } from '../../ui/stat.tsx';
import { Icon } from '../icon.tsx';
import { bests } from '../packs/bests.ts';
import { hasPicker } from '../packs/navigation.ts';
import { ProgressBar } from '../packs/progress-bar.tsx';
import { isAtPar, progressIn, solvedCount } from '../packs/progress.ts';
import { canGoOn, goOn, quitLabel } from '../play/commands.ts';
import type { Session, SessionProps } from '../play/session.ts';
import { useChallenge } from './challenge.tsx';
import { keyHint } from './key-hint.ts';
import { turnsToBeat } from './notes.ts';
import { levelFileOf, puzzleIn, puzzleOf } from './puzzle.ts';
import { verdictOn } from './verdict.ts';
import type { Result } from './wins.ts';
import './endings.css';

/** The likeliest next step comes first, and Enter takes it. */
function nextSteps(session: Session, challenge: MenuEntry[]): MenuEntry[] {
  const { plan, world } = session.run;
  const restartKey = keyHint(session, 'restart');
  const again = { label: 'Try again', keyHint: restartKey, action: session.restart };
  const quit = { label: quitLabel(session), action: () => session.quit() };
  if (canGoOn(session)) {
    const label = puzzleIn(plan.levels[world.stage.number]) ? 'Next puzzle' : 'Next level';
    return [{ label, keyHint: 'Enter', action: () => goOn(session) }, again, quit, ...challenge];
  }
  const alone = !hasPicker(plan) && !session.testing;
  return alone ? [...challenge, again, quit] : [quit, again, ...challenge];
}

/** The win's turns, beside those that it is measured by. */
function Figures({ result, par }: { result: Result; par?: number }): JSX.Element {
  const best = result.counts && bests.value.get(result.key);
  const toBeat = result.counts && turnsToBeat(result.key);
  return (
    <div class="win-figures">
      <Stat label="Turns" value={result.turns} colour="var(--accent)" />
      {par !== undefined && <Stat label="Par" value={par} />}
      {toBeat ? (
        <Stat label="To beat" value={toBeat} />
      ) : (
        best && <Stat label="Best" value={best.turns} />
      )}
    </div>
  );
}

/** The last unsolved level of a pack gets the rays of a victory. */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- what one card says
export function WinCard({ session, result }: SessionProps & { result: Result }): JSX.Element {
  const { run, testing } = session;
  const puzzle = puzzleOf(run)!;
  const listed = hasPicker(run.plan) && !testing;
  const levels = listed ? progressIn(run.game.id, run.plan.levels, bests.value) : [];
  const complete = listed && !result.previous && solvedCount(levels) === levels.length;
  const atPar = isAtPar({ puzzle, best: result });
  const title = complete ? 'All solved!' : atPar && !result.hinted ? 'Perfect!' : 'Solved!';
  const lines = verdictOn(result, { par: puzzle.par, toBeat: turnsToBeat(result.key), testing });
  const challenge = useChallenge(levelFileOf(run), result.turns);
  useEffect(
    () => session.announce([title, formatCount(result.turns, 'turn'), ...lines].join(' ')),
    [],
  );
  return (
    <div class={`curtain ${complete ? 'victory' : ''}`}>
      <section
        class={`card win-card ${atPar ? 'par' : ''}`}
        role="dialog"
        aria-labelledby="win-title"
        data-menu
      >
        <div class="win-medal">
          <Icon name={atPar ? 'star' : 'tick'} />
        </div>
        <h2 id="win-title">{title}</h2>
        <Figures result={result} par={puzzle.par} />
        <div class="win-words">
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
          {result.hinted && (
            <p class="hinted">
              <Icon name="bulb" /> With a hint
            </p>
          )}
        </div>
        {listed && <ProgressBar levels={levels} />}
        <Menu entries={nextSteps(session, result.counts ? [challenge.entry] : [])} />
        {challenge.outcome}
      </section>
    </div>
  );
}
