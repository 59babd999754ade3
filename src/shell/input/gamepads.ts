// Where each gamepad press goes: to the menu in front, or the game.
import { startAudio } from '../../platform/audio/mixer.ts';
import { PAD, type Heading } from '../../platform/input/controls.ts';
import type { PadEvent } from '../../platform/input/gamepad.ts';
import { pressAgain, pressDown, release } from '../../platform/input/presses.ts';
import { frontMenu, moveFocus } from '../../ui/focus.ts';
import type { Press } from '../play/mash-guard.ts';
import type { Session } from '../play/session.ts';
import { nextMessage } from '../play/strip.tsx';
import { redoMove, undoMove } from '../play/undo.ts';
import { atPuzzleEnd, worksAtPuzzleEnd } from '../puzzles/commands.ts';
import { currentSession } from '../screen.ts';
import { controlOnGamepad } from './controls.ts';
import { choose, goBack } from './menus.ts';

/** On a slider, left and right move its value instead of the focus. */
function steerMenu(menu: HTMLElement, heading: Heading): void {
  const focused = document.activeElement;
  const onSlider = focused instanceof HTMLInputElement && focused.type === 'range';
  if (!onSlider || heading === 'up' || heading === 'down') return moveFocus(menu, heading);
  focused.stepUp(heading === 'right' ? 1 : -1);
  focused.dispatchEvent(new Event('input', { bubbles: true }));
}

/** A held direction repeats, but a held button does not. */
function pressInMenu(menu: HTMLElement, { input, phase }: PadEvent): void {
  if (typeof input === 'string') steerMenu(menu, input);
  else if (phase === 'down' && input === PAD.choose) choose(menu);
  else if (phase === 'down' && input === PAD.back) goBack();
}

/** Turns a gamepad's input into a press or a repeat of its player's control, or into undo or redo. */
function pressInGame(session: Session, { pad, input, phase }: PadEvent): void {
  const control = controlOnGamepad(session, input, pad);
  if (control && phase === 'down') pressDown(session.presses, `${pad}/${input}`, control);
  else if (control) pressAgain(session.presses, `${pad}/${input}`);
  else if (input === PAD.undo) undoMove(session);
  else if (input === PAD.redo) redoMove(session);
}

/** Whether a button reaches the game at a puzzle's end. The card in front has no use for those. */
function passesEndCard(session: Session, { pad, input }: PadEvent): boolean {
  if (input === PAD.undo) return atPuzzleEnd(session);
  return worksAtPuzzleEnd(session, controlOnGamepad(session, input, pad));
}

/** A gamepad's event, as the guard against hasty presses takes it. */
function pressOf({ input }: PadEvent): Press {
  return { device: 'gamepad', at: performance.now(), input, chooses: input === PAD.choose };
}

/** Start goes back. So does Select, except in a running game, where it shows the next message. */
function pressMiddle({ input, phase }: PadEvent, session?: Session): void {
  if (phase !== 'down') return;
  if (input === PAD.select && session && !session.paused.peek()) nextMessage(session);
  else goBack();
}

/** Sends a gamepad's event to the menu in front, or else to the game. */
export function routeGamepad(event: PadEvent): void {
  const { pad, input, phase } = event;
  const menu = frontMenu();
  const session = currentSession();
  if (phase === 'up') return session && release(session.presses, `${pad}/${input}`);
  startAudio();
  if (input === PAD.start || input === PAD.select) pressMiddle(event, session);
  else if (session && passesEndCard(session, event)) pressInGame(session, event);
  else if (session?.mashGuard.ignores(pressOf(event))) return;
  else if (menu) pressInMenu(menu, event);
  else if (session) pressInGame(session, event);
}
