// What a player can do to any run, beside its game's own moves.
import { advance, switchOff } from '../../kernel/actions.ts';
import { nextStage, type Run } from '../../kernel/run.ts';
import { notify } from '../../platform/notices.ts';
import { changeSettings, settings } from '../../platform/settings.ts';
import { hasPicker } from '../packs/navigation.ts';
import { puzzleOf } from '../puzzles/puzzle.ts';
import { attemptFor } from '../saves/offer.ts';
import { currentSession, overlayOpen } from '../screen.ts';
import type { Session } from './session.ts';

/** Only a player goes on by choice, and not in the middle of a tick. */
export function canAdvance({ run, driver }: Session): boolean {
  return driver === 'player' && run.cursor === undefined && nextStage(run) !== undefined;
}

/** Does nothing unless the level is won, and is not the last. A next puzzle that was begun before is resumed. */
export function advanceLevel(session: Session): void {
  const { shell, run, testing } = session;
  const level = nextStage(run)?.number ?? Infinity;
  const next = { mode: run.plan.mode, levels: run.plan.levels, level };
  const attempt = !testing && level <= next.levels.length && attemptFor(shell, next);
  if (attempt && attempt.id !== session.saveId) return shell.choose(next);
  if (!advance(session.run)) return;
  session.holds.value = [];
  session.changed('start');
}

/** What to call the button that leaves a session, by where it leads. */
export function quitLabel({ testing, driver, run }: Session): string {
  if (testing) return 'Back to the editor';
  if (driver !== 'player' || !hasPicker(run.plan)) return 'Quit';
  return puzzleOf(run) ? 'All puzzles' : 'All levels';
}

/** The systems that are off, or will be when the open tick ends. */
export function wantedOff(run: Run): readonly string[] {
  return run.queuedOff ?? run.off;
}

/** For the badge that says that systems are off. */
export function switchAllOn(session: Session): void {
  switchOff(session.run, []);
  session.changed('jump');
}

/** Lets go of held keys, whose release the page will not see, and pauses a game that runs by itself. */
export function onFocusLoss(): void {
  const session = currentSession();
  if (!session) return;
  session.breakRepeat();
  const running = !session.view.turnBased && session.run.world.status === 'playing';
  if (running && !session.paused.peek()) session.pause();
}

/** The menu's pause, not the debugger's. */
export function togglePause(session: Session): void {
  if (session.menuOpen.peek()) session.resume();
  else session.pause();
}

/** Opens the debug overlay, or closes it. */
export function toggleOverlay(): void {
  overlayOpen.value = !overlayOpen.peek();
}

/** Silences all sound, or brings it back. */
export function toggleMute(): void {
  const muted = !settings.peek().muted;
  changeSettings({ muted });
  notify(muted ? 'Sound off' : 'Sound on');
}
