// What a player can do to any run, beside its game's own moves.
import { advance, switchOff } from '../../kernel/actions.ts';
import { nextStage } from '../../kernel/run.ts';
import { notify } from '../../platform/notices.ts';
import { changeSettings, settings } from '../../platform/settings.ts';
import { hasPicker } from '../packs/navigation.ts';
import { puzzleOf } from '../puzzles/puzzle.ts';
import { overlayOpen } from '../screen.ts';
import type { Session } from './session.ts';

/** Whether `session` is at a won level from which its player can go on. */
export function canGoOn({ run, driver }: Session): boolean {
  return driver === 'player' && run.cursor === undefined && nextStage(run) !== undefined;
}

/** Takes `session` from its won level to the next. */
export function goOn(session: Session): void {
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

/** Switches every system on. */
export function allOn(session: Session): void {
  switchOff(session.run, []);
  session.changed('jump');
}

/** Opens the pause menu, or closes it. */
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
