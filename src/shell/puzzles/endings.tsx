// What ends a puzzle in place of the end screen: a card after a win, and a bar after a loss.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatCount } from '../../kernel/limits.ts';
import { keysFor } from '../../platform/input/bindings.ts';
import { keyName } from '../../platform/input/layout.ts';
import { Menu, type MenuEntry } from '../../ui/menu.tsx';
import { Stat } from '../../ui/stat.tsx';
import { gameList } from '../game-list.ts';
import { Icon } from '../icon.tsx';
import { bests } from '../packs/bests.ts';
import { hasPicker } from '../packs/navigation.ts';
import { ProgressBar } from '../packs/progress-bar.tsx';
import { isAtPar, progressIn, solvedCount } from '../packs/progress.ts';
import { canAdvance, advanceLevel, quitLabel } from '../play/commands.ts';
import type { Session, SessionProps } from '../play/session.ts';
import { undoMove } from '../play/undo.ts';
import { useChallenge } from './challenge.tsx';
import { turnsToBeat } from './notes.ts';
import { levelFileOf, puzzleIn, puzzleOf } from './puzzle.ts';
import { winLines } from './win-lines.ts';
import type { WinResult } from './wins.ts';
import './endings.css';

/** The name of a control's first key; nothing if the game has no such control. */
function keyHint({ view }: Session, control: string): string | undefined {
  return keysFor(view, control).map(keyName).at(0);
}

/** The likeliest next step comes first, and Enter takes it. */
function nextSteps(session: Session, challenge: MenuEntry[]): MenuEntry[] {
  const { plan, world } = session.run;
  const retry = { label: 'Try again', discards: true, action: session.restart };
  const again = { ...retry, keyHint: keyHint(session, 'restart') };
  const quit = { label: quitLabel(session), discards: true, action: () => session.quit() };
  if (canAdvance(session)) {
    const label = puzzleIn(plan.levels[world.stage.number]) ? 'Next puzzle' : 'Next level';
    const next = { label, keyHint: 'Enter', action: () => advanceLevel(session) };
    return [next, again, quit, ...challenge];
  }
  const alone = !hasPicker(plan) && !session.testing;
  return alone ? [...challenge, again, quit] : [quit, again, ...challenge];
}

/** The win's turns, beside those that it is measured by. */
function Stats({ result, par }: { result: WinResult; par?: number }): JSX.Element {
  const best = result.counts && bests.value.get(result.key);
  const toBeat = result.counts && turnsToBeat(result.key);
  return (
    <div class="win-stats">
      <Stat label="Turns" value={result.turns} colour="var(--accent)" />
      {par !== undefined && <Stat label="Par" value={par} />}
      {toBeat && <Stat label="To beat" value={toBeat} />}
      {best && <Stat label="Best" value={best.turns} />}
    </div>
  );
}

/** The last unsolved level of a pack gets the rays of a victory. */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- what one card says
function WinCard({ session, result }: SessionProps & { result: WinResult }): JSX.Element {
  const { run, testing } = session;
  const puzzle = puzzleOf(run)!;
  const listed = hasPicker(run.plan) && !testing;
  const levels = listed ? progressIn(run.game.id, run.plan.levels, bests.value) : [];
  const complete = listed && !result.previous && solvedCount(levels) === levels.length;
  const atPar = isAtPar({ puzzle, best: result });
  const title = complete ? 'All solved!' : atPar && !result.hinted ? 'Perfect!' : 'Solved!';
  const lines = winLines(result, { par: puzzle.par, toBeat: turnsToBeat(result.key), testing });
  const challenge = useChallenge(levelFileOf(run), result.turns);
  useEffect(
    () => session.announce([title, formatCount(result.turns, 'turn'), ...lines].join(' ')),
    [],
  );
  return (
    <div class={`backdrop ${complete ? 'victory' : ''}`}>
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
        <Stats result={result} par={puzzle.par} />
        <div class="win-text">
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
        <Menu
          entries={nextSteps(session, result.counts && !gameList.ownPage ? [challenge.entry] : [])}
        />
        {challenge.outcome}
      </section>
    </div>
  );
}

/** It lies along the bottom edge, so that the board and the mistake stay in view. */
function RetryBar({ session }: SessionProps): JSX.Element {
  const { title } = session.view.ending(session);
  const entries = [
    { label: 'Undo', keyHint: keyHint(session, 'undo'), action: () => undoMove(session) },
    { label: 'Restart', keyHint: keyHint(session, 'restart'), action: session.restart },
  ];
  useEffect(() => session.announce(`${title}. Undo, or restart.`), [session]);
  return (
    <section class="retry-bar hstack" aria-labelledby="retry-title" data-menu>
      <h2 id="retry-title">{title}</h2>
      <Menu row entries={entries} />
    </section>
  );
}

/** The puzzle must have been won or lost. */
export function PuzzleEnding({ session }: SessionProps): JSX.Element {
  const result = session.result.value;
  return result ? <WinCard session={session} result={result} /> : <RetryBar session={session} />;
}
