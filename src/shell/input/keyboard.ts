// Where each key press goes: to the browser, the shell, the menu in front or the game.
import { controlOn, type ControlSet } from '../../platform/input/bindings.ts';
import { SHELL_CONTROLS, type Control, type Heading } from '../../platform/input/controls.ts';
import { activates, asArrow, codeOf, isBrowsers } from '../../platform/input/keyboard.ts';
import { watchLayout } from '../../platform/input/layout.ts';
import { pressAgain, pressDown, release } from '../../platform/input/presses.ts';
import { openDialogs } from '../../ui/dialog.tsx';
import { frontMenu, moveFocus } from '../../ui/focus.ts';
import * as commands from '../play/commands.ts';
import type { Session } from '../play/session.ts';
import { nextMessage } from '../play/strip.tsx';
import { redoMove, undoMove } from '../play/undo.ts';
import { worksAtPuzzleEnd } from '../puzzles/commands.ts';
import { currentSession, screen } from '../screen.ts';
import { controlOnKey } from './controls.ts';
import { choose, goBack } from './menus.ts';

const ARROWS: Record<string, Heading | undefined> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

const NO_GAME: ControlSet = { game: { id: '' }, controls: [] };

/** By the id of a shell's control, or by the code of a key that is none. */
const IN_PLAY: Record<string, ((session: Session) => void) | undefined> = {
  pause: commands.togglePause,
  overlay: commands.toggleOverlay,
  message: nextMessage,
  undo: undoMove,
  redo: redoMove,
  F2: (session) => session.testing && session.quit(),
};

/** Nothing if the key is not the shell's just now: the editor has its own, and a dialog takes all but mute. */
function commandFor(id: string): (() => void) | undefined {
  const session = currentSession();
  if (screen.peek().name === 'editor') return undefined;
  if (id === 'mute') return commands.toggleMute;
  if (openDialogs.peek() > 0) return undefined;
  if (id === 'back') return goBack;
  const command = IN_PLAY[id];
  return session && command && (() => command(session));
}

/** Returns whether the key was taken. Of held keys, only undo and redo repeat. */
function pressInShell({ code, repeat }: KeyboardEvent): boolean {
  const control = controlOn(currentSession()?.view ?? NO_GAME, code, SHELL_CONTROLS);
  const command = commandFor(control?.id ?? code);
  if (!repeat || control?.repeats) command?.();
  return command !== undefined;
}

/** Enter or Space on a focused button or link is the browser's to handle. */
function pressesButton(event: KeyboardEvent): boolean {
  const { target } = event;
  return (
    activates(event) && target instanceof Element && target.matches('button, input, a, summary')
  );
}

/** Returns whether the key was taken. One that is merely held presses no button. */
function pressInMenu(menu: HTMLElement, event: KeyboardEvent): boolean {
  const heading = ARROWS[asArrow(event.code)];
  if (heading) moveFocus(menu, heading);
  else if (!activates(event)) return false;
  else if (event.repeat) return true;
  else if (pressesButton(event)) return false;
  else choose(menu);
  return true;
}

/** With Shift, a control that can be previewed is only shown. */
function pressControl(session: Session, control: Control, event: KeyboardEvent): void {
  const { presenter, presses } = session;
  if (event.shiftKey && presenter.canPreview?.(control.id)) {
    if (!event.repeat) presenter.preview?.(control.id);
  } else if (event.repeat) pressAgain(presses, event.code);
  else {
    (document.activeElement as HTMLElement | null)?.blur();
    pressDown(presses, event.code, control);
  }
}

/** Gives a key to the game. Returns whether the browser should leave it alone. */
function pressInGame(session: Session, event: KeyboardEvent): boolean {
  if (pressesButton(event)) return event.repeat;
  const code = codeOf(event);
  const control = controlOnKey(session, code);
  if (code === 'Enter' && commands.canAdvance(session)) {
    if (!event.repeat) commands.advanceLevel(session);
  } else if (!control) return code === 'Space' || asArrow(code) in ARROWS;
  else pressControl(session, control, event);
  return true;
}

/** The up and down arrows leave a menu's slider or line of text. */
function leavesField({ target, key }: KeyboardEvent): boolean {
  const field = target instanceof HTMLInputElement && ['range', 'text'].includes(target.type);
  return field && (key === 'ArrowUp' || key === 'ArrowDown') && !!frontMenu()?.contains(target);
}

/** Returns whether the key was taken. */
function route(event: KeyboardEvent): boolean {
  if (isBrowsers(event) && !leavesField(event)) return false;
  if (pressInShell(event)) return true;
  const menu = frontMenu();
  const session = currentSession();
  const isForGame = session && worksAtPuzzleEnd(session, controlOnKey(session, codeOf(event)));
  if (menu && !isForGame) return pressInMenu(menu, event);
  return session !== undefined && pressInGame(session, event);
}

/** A button over the game gives up the focus after a click, or Space would press it again. */
function dropFocus({ target, detail }: MouseEvent): void {
  const button = target instanceof Element ? target.closest('button') : null;
  if (detail > 0 && currentSession() && !button?.closest('dialog, [data-menu]')) button?.blur();
}

/** Listens to the keyboard from now on. */
export function listenToKeyboard(): void {
  watchLayout();
  window.addEventListener('keydown', (event) => route(event) && event.preventDefault());
  window.addEventListener('keyup', ({ code, key }) => {
    const session = currentSession();
    if (key === 'Shift') session?.presenter.preview?.();
    if (session) release(session.presses, code);
  });
  window.addEventListener('click', dropFocus, { capture: true });
}
