// The lines of play that restarting a puzzle has left behind, so that undo can take a restart back.
import type { Job } from '../../kernel/job.ts';
import type { Run } from '../../kernel/run.ts';
import { followLine, lineFrom, type Line } from '../play/line.ts';
import { levelStart } from './puzzle.ts';

/** A line that was left, and whether its run had used a hint. */
export interface LeftLine extends Line {
  hinted: boolean;
}

interface Restarts {
  /** The lines that restarts have left, oldest first. */
  behind: LeftLine[];
  /** The lines that undoing a restart has left, each with the position at which redo restarts again. */
  ahead: (LeftLine & { at: number })[];
}

/** Each is saved on every turn, so older ones are forgotten. */
const MOST_KEPT = 50;

const known = new WeakMap<Run, Restarts>();

/** Those of the puzzle that the run is on. */
export function restartsOf(run: Run): Restarts {
  if (!known.has(run)) known.set(run, { behind: [], ahead: [] });
  return known.get(run)!;
}

/** For a run that has gone on to another level. */
export function forgetRestarts(run: Run): void {
  known.delete(run);
}

/** The line of the present puzzle, as it stands. */
function presentLine(run: Run): LeftLine {
  return { ...lineFrom(run, levelStart(run)), hinted: run.assists.has('hint') };
}

/** Puts the puzzle on a line that was left. */
function* returnTo(run: Run, line: LeftLine): Job {
  yield* followLine(run, line, levelStart(run));
  if (line.hinted) run.assists.add('hint');
  else run.assists.delete('hint');
}

/** Call it just before a restart. */
export function noteRestart(run: Run): void {
  const { behind } = restartsOf(run);
  const line = presentLine(run);
  if (line.made > 0) known.set(run, { behind: [...behind, line].slice(-MOST_KEPT), ahead: [] });
}

/** Whether the next thing to undo is a restart. */
export function canUndoRestart(run: Run): boolean {
  return restartsOf(run).behind.length > 0 && run.position === levelStart(run);
}

/** Whether the next thing to redo is a restart. */
export function canRedoRestart(run: Run): boolean {
  return restartsOf(run).ahead.at(-1)?.at === run.position;
}

/** Goes back to where the puzzle stood before its last restart. */
export function* undoingRestart(run: Run): Job {
  const { behind, ahead } = restartsOf(run);
  const left = presentLine(run);
  yield* returnTo(run, behind.pop()!);
  ahead.push({ ...left, at: run.position });
}

/** Restarts again, with the moves that followed that restart there to redo. */
export function* redoingRestart(run: Run): Job {
  const { behind, ahead } = restartsOf(run);
  behind.push(presentLine(run));
  yield* returnTo(run, ahead.pop()!);
}
