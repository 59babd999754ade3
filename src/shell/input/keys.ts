// Where each key press goes: to the browser, the shell, the menu in front or the game.
import type { Heading } from '../../platform/input/controls.ts';
import { activates, codeOf, isBrowsers } from '../../platform/input/keyboard.ts';
import { pressAgain, pressDown, release } from '../../platform/input/presses.ts';
import { openDialogs } from '../../ui/dialog.tsx';
import { frontMenu, moveFocus } from '../../ui/focus.ts';
import * as commands from '../play/commands.ts';
import type { Session } from '../play/session.ts';
import { currentSession, screen } from '../screen.ts';
import { controlOnKey } from './controls.ts';
import { choose, goBack } from './menus.ts';

const ARROWS: Record<string, Heading | undefined> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

const IN_PLAY: Record<string, ((session: Session) => void) | undefined> = {
  KeyP: commands.togglePause,
  Backquote: commands.toggleOverlay,
  KeyZ: commands.undoMove,
  KeyY: commands.redoMove,
  F2: (session) => session.testing && session.quit(),
};

/** The shell's own command on the key `code`, if it has one just now. */
function commandOn(code: string): (() => void) | undefined {
  const session = currentSession();
  if (screen.peek().name === 'editor') return undefined;
  if (code === 'KeyM') return commands.toggleMute;
  if (openDialogs.peek() > 0) return undefined;
  if (code === 'Escape') return goBack;
  const command = IN_PLAY[code];
  return session && command && (() => command(session));
}

/** Whether `event` is Enter or Space on a button that the keyboard has put the focus on. */
function pressesButton(event: KeyboardEvent): boolean {
  const { target } = event;
  return (
    activates(event) && target instanceof Element && target.matches('button, input, a, summary')
  );
}

/** Gives `event` to `menu`. Returns whether it was taken. A key that is merely held presses no button. */
function pressInMenu(menu: HTMLElement, event: KeyboardEvent): boolean {
  const heading = ARROWS[event.code];
  if (heading) moveFocus(menu, heading);
  else if (!activates(event)) return false;
  else if (event.repeat) return true;
  else if (pressesButton(event)) return false;
  else choose(menu);
  return true;
}

/** Gives `event` to the game in `session`. Returns whether the browser should leave the key alone. */
function pressInGame(session: Session, event: KeyboardEvent): boolean {
  if (pressesButton(event)) return event.repeat;
  const code = codeOf(event);
  const control = controlOnKey(session, code);
  if (code === 'Enter' && commands.canGoOn(session)) {
    if (!event.repeat) commands.goOn(session);
  } else if (!control) return code === 'Space' || code in ARROWS;
  else if (event.repeat) pressAgain(session.presses, event.code);
  else {
    (document.activeElement as HTMLElement | null)?.blur();
    pressDown(session.presses, event.code, control);
  }
  return true;
}

/** Whether `event` is the up or down arrow in a menu's slider or line of text, which it leaves. */
function leavesField({ target, code }: KeyboardEvent): boolean {
  const field = target instanceof HTMLInputElement && ['range', 'text'].includes(target.type);
  return field && (code === 'ArrowUp' || code === 'ArrowDown') && !!frontMenu()?.contains(target);
}

/** Acts on the key that has gone down in `event`. Returns whether it was taken. */
function route(event: KeyboardEvent): boolean {
  if (isBrowsers(event) && !leavesField(event)) return false;
  const [command, menu, session] = [commandOn(event.code), frontMenu(), currentSession()];
  if (command) {
    if (!event.repeat || /^Key[ZY]$/.test(event.code)) command();
    return true;
  }
  if (menu) return pressInMenu(menu, event);
  return session !== undefined && pressInGame(session, event);
}

/** Takes the focus off a button over the game that `event` has clicked, or Space would press it again. */
function dropFocus({ target, detail }: MouseEvent): void {
  const button = target instanceof Element ? target.closest('button') : null;
  if (detail > 0 && currentSession() && !button?.closest('dialog, [data-menu]')) button?.blur();
}

/** Listens to the keyboard from now on. */
export function listenToKeys(): void {
  window.addEventListener('keydown', (event) => route(event) && event.preventDefault());
  window.addEventListener('keyup', ({ code }) => {
    const session = currentSession();
    if (session) release(session.presses, code);
  });
  window.addEventListener('blur', () => currentSession()?.breakRepeat());
  window.addEventListener('click', dropFocus, { capture: true });
}
