// What stands above a puzzle's board: its figures in the HUD, and a strip with its name and its hints.
import type { JSX } from 'preact';
import { liveRun } from '../../ui/live-run.ts';
import { Stat } from '../../ui/stat.tsx';
import { Icon } from '../icon.tsx';
import { bests } from '../packs/bests.ts';
import type { SessionProps } from '../play/session.ts';
import { inPuzzle, rewindTo } from './commands.ts';
import { solverHintText } from './hints.ts';
import { turnsToBeat } from './notes.ts';
import { currentLevelKey, puzzleOf } from './puzzle.ts';
import './header.css';

/** The turns so far, and those to measure them by. A friend's turns take the place of the best. */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- one row of figures
export function PuzzleStats({ session }: SessionProps): JSX.Element | null {
  const run = liveRun(session);
  const puzzle = puzzleOf(run);
  if (!puzzle) return null;
  const { tick } = run.world;
  const key = inPuzzle(session) && !session.testing && currentLevelKey(run);
  const toBeat = key && turnsToBeat(key);
  const best = key && !toBeat && bests.value.get(key);
  const over = tick > (puzzle.par ?? Infinity);
  return (
    <>
      <Stat label="Turn" value={tick} colour={over ? 'var(--dim)' : 'var(--cyan)'} />
      {puzzle.par !== undefined && <Stat label="Par" value={puzzle.par} colour="var(--yellow)" />}
      {toBeat && <Stat label="To beat" value={toBeat} colour="var(--pink)" />}
      {best && <Stat label="Best" value={best.turns} colour="var(--green)" />}
    </>
  );
}

/** The solver's advice, else the author's hint once it was asked for, else the chapter and the author. */
function Message({ session }: SessionProps): JSX.Element {
  const run = liveRun(session);
  const { hint, chapter, author } = puzzleOf(run) ?? {};
  const asked = session.hints.asked.value;
  const solverHint = session.hints.solverHint.value;
  const help = solverHint ? solverHintText(solverHint, run) : asked && hint;
  const credits = [chapter, author && `by ${author}`].filter(Boolean).join(', ');
  return (
    <div class={`puzzle-message hstack ${asked ? 'hint' : ''}`}>
      <p role="status">
        {help && <Icon name="bulb" />}
        {help || <small>{credits}</small>}
      </p>
      {solverHint && 'undoTo' in solverHint && (
        <button type="button" onClick={() => rewindTo(session, solverHint.undoTo)}>
          Go back
        </button>
      )}
    </div>
  );
}

/** The strip between the HUD and the board. */
export function PuzzleHeader({ session }: SessionProps): JSX.Element | null {
  const run = liveRun(session);
  const puzzle = puzzleOf(run);
  if (!puzzle) return null;
  return (
    <section class="puzzle-header" aria-label="Puzzle">
      <h2>
        {run.plan.levels.length > 1 && <b>{run.world.stage.number}</b>}
        <span>{puzzle.name ?? 'Puzzle'}</span>
      </h2>
      <Message session={session} />
    </section>
  );
}
