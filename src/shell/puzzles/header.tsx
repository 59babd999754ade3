// A puzzle's part of the play screen: its name and figures in the HUD, and its hints on the message strip.
import type { JSX } from 'preact';
import { liveRun } from '../../ui/live-run.ts';
import { Stat } from '../../ui/stat.tsx';
import { Icon } from '../icon.tsx';
import { bests } from '../packs/bests.ts';
import type { Session, SessionProps } from '../play/session.ts';
import { useMessage } from '../play/strip.tsx';
import { inPuzzle, rewindTo } from './commands.ts';
import { solverHintText } from './hints.ts';
import { turnsToBeat } from './notes.ts';
import { currentLevelKey, puzzleOf } from './puzzle.ts';
import './header.css';

/** The turns so far, and those to measure them by. */
// oxlint-disable-next-line voltmaze/max-lines-beside-markup -- one row of figures
export function PuzzleStats({ session }: SessionProps): JSX.Element | null {
  const run = liveRun(session);
  const puzzle = puzzleOf(run);
  if (!puzzle) return null;
  const { tick } = run.world;
  const key = inPuzzle(session) && !session.testing && currentLevelKey(run);
  const toBeat = key && turnsToBeat(key);
  const best = key && bests.value.get(key);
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

const HINT = { icon: <Icon name="bulb" />, tone: 'advice' } as const;

/** Posts the author's hint once it was asked for, and the solver's advice over it. */
function useHintMessages(session: Session): void {
  const run = liveRun(session);
  const hint = session.hints.asked.value && puzzleOf(run)?.hint;
  useMessage(session, hint ? { ...HINT, id: 'hint', text: hint } : undefined, hint);
  const advice = session.hints.solverHint.value;
  const text = advice && solverHintText(advice, run);
  const button =
    advice && 'undoTo' in advice
      ? { label: 'Go back', action: () => rewindTo(session, advice.undoTo) }
      : undefined;
  const silent = advice && 'statesTried' in advice && advice.statesTried > 0;
  useMessage(session, advice && { ...HINT, id: 'solver', text, button, silent }, text);
}

/** The puzzle's number and name, with its chapter and author where there is room. */
export function PuzzleHeader({ session }: SessionProps): JSX.Element | null {
  const run = liveRun(session);
  const puzzle = puzzleOf(run);
  useHintMessages(session);
  if (!puzzle) return null;
  const { name = 'Puzzle', chapter, author } = puzzle;
  const credits = [chapter, author && `by ${author}`].filter(Boolean).join(', ');
  return (
    <section class="puzzle-header" aria-label="Puzzle">
      <h2 title={name}>
        {run.plan.levels.length > 1 && <b>{run.world.stage.number} </b>}
        {name === String(run.world.stage.number) ? 'Puzzle' : name}
      </h2>
      {credits && <small class="ellipsis">{credits}</small>}
    </section>
  );
}
