// What a player can do in a puzzle, beside its moves and undo.
import { seek } from '../../kernel/seek.ts';
import type { Control } from '../../platform/input/controls.ts';
import type { Session } from '../play/session.ts';
import { hadHint } from './notes.ts';
import { currentLevelKey, levelStart, puzzleOf } from './puzzle.ts';
import { forgetRestarts, noteRestart, restartsOf } from './restarts.ts';

/** Whether a player is on a puzzle. A recording of one is watched as any other. */
export function inPuzzle({ run, driver }: Pick<Session, 'run' | 'driver'>): boolean {
  return driver === 'player' && puzzleOf(run) !== undefined;
}

/** Whether a puzzle has been won or lost, with no menu over it. Restart and undo still work then. */
export function atPuzzleEnd(session: Session): boolean {
  return inPuzzle(session) && session.run.world.status !== 'playing' && !session.paused.peek();
}

/** Whether a puzzle has ended and the control still reaches the game: restart does, and hint after a loss. */
export function worksAtPuzzleEnd(session: Session, control?: Control): boolean {
  const helps = control?.id === 'hint' && session.run.world.status === 'lost';
  return (helps || control?.id === 'restart') && atPuzzleEnd(session);
}

/** Takes a run back to a position in its log. The moves after it stay there for redo. */
export function rewindTo(session: Session, position: number): void {
  if (session.run.pendingSeek) return;
  if (position < session.run.position) session.run.assists.add('undo');
  seek(session.run, position);
  session.holds.value = [];
  session.changed('jump');
}

/** Goes back to the puzzle's first turn. Undo takes that back. A hint that led to a win is then spent. */
export function restartPuzzle(session: Session): void {
  const { run } = session;
  if (run.pendingSeek) return;
  session.resume();
  noteRestart(run);
  run.assists.delete('hint');
  if (!hadHint(currentLevelKey(run))) session.hints.asked.value = false;
  rewindTo(session, levelStart(run));
  session.announce('Restarted');
}

/** A new move leaves no restart to redo, and a new level none to undo. */
export function watchRestarts(session: Session): void {
  session.onChange((change) => {
    if (change === 'start') forgetRestarts(session.run);
    else if (change === 'tick') restartsOf(session.run).ahead.length = 0;
  });
}
