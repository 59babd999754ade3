// Undo and redo on the screen. In a large world they take a while, so they run in slices, under a bar.
import { isLarge } from '../../kernel/history.ts';
import { complete, type Job } from '../../kernel/job.ts';
import type { Run } from '../../kernel/run.ts';
import { redoing, undoing } from '../../kernel/seek.ts';
import { reportErrors } from '../errors.ts';
import { nextTask, SHORT_SLICE_MS, slice, seekProgress } from '../progress.ts';
import { hasMoveToUndo } from '../puzzles/puzzle.ts';
import {
  canRedoRestart,
  canUndoRestart,
  redoingRestart,
  undoingRestart,
} from '../puzzles/restarts.ts';
import { assist } from './assists.ts';
import type { Session } from './session.ts';

/** Only a player has it, and only in a turn-based game. */
export function hasUndo({ view, driver }: Session): boolean {
  return view.turnBased && driver === 'player';
}

/** Keeps a key from the game and the overlay, whose world is in pieces meanwhile. */
function swallowKey(event: KeyboardEvent): void {
  event.stopPropagation();
}

/** Shows a bar, and takes no keys until the end. */
async function finishInSlices(run: Run, job: Job, label: string): Promise<void> {
  run.pendingSeek = job;
  window.addEventListener('keydown', swallowKey, true);
  try {
    for (let step: IteratorResult<number> = { value: 0 }; !step.done;) {
      seekProgress.value = { label, share: step.value };
      await nextTask();
      step = slice(job, SHORT_SLICE_MS);
    }
  } finally {
    window.removeEventListener('keydown', swallowKey, true);
    run.pendingSeek = seekProgress.value = undefined;
  }
}

/** A screen reader is told `done` at the end. In a small world the seek is over before this returns. */
async function runSeek(session: Session, job: Job, label: string, done: string): Promise<void> {
  const { run } = session;
  if (!hasUndo(session) || session.menuOpen.peek() || run.pendingSeek) return;
  if (isLarge(run)) await finishInSlices(run, job, label);
  else complete(job);
  if (session.lifetime.aborted) return;
  session.changed('jump');
  session.announce(`${done}. Turn ${run.world.tick}`);
}

/** Whether there is a move or a restart to take back. */
export function canUndo({ run, restartedFrom }: Session): boolean {
  return hasMoveToUndo(run) || canUndoRestart(run) || (run.position === 0 && !!restartedFrom);
}

/** Whether there is a move or a restart to make again. */
export function canRedo({ run }: Session): boolean {
  return run.position < run.log.length || canRedoRestart(run);
}

/** Undoes one move. A run that would lose its ranking by that asks first. */
function takeBackMove(session: Session): void {
  if (!hasUndo(session) || session.menuOpen.peek()) return;
  assist(session, 'undo', () =>
    reportErrors(runSeek(session, undoing(session.run), 'Undoing', 'Undone')),
  );
}

/** Takes back the last move or restart, in slices if the world is large. */
export function undoMove(session: Session): void {
  const { run, shell, restartedFrom } = session;
  if (hasMoveToUndo(run)) takeBackMove(session);
  else if (canUndoRestart(run))
    reportErrors(runSeek(session, undoingRestart(run), 'Undoing', 'Restart undone'));
  else if (canUndo(session) && !session.menuOpen.peek()) shell.resume({ id: restartedFrom! });
}

/** Makes again the move or restart that was taken back. */
export function redoMove(session: Session): void {
  const { run } = session;
  const job = canRedoRestart(run) ? redoingRestart(run) : redoing(run);
  if (canRedo(session)) reportErrors(runSeek(session, job, 'Redoing', 'Redone'));
}
