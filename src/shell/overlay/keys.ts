// The overlay's keys, and how it hands the keyboard back to the game after a click.
import { isField } from '../../platform/input/keyboard.ts';
import { openDialogs } from '../../ui/dialog.tsx';
import { TYPED_INTO } from '../../ui/editor/shortcuts.ts';
import { ICONS } from '../icon-button.tsx';
import { step, togglePause, toggleSystem, seekAndPause } from './commands.ts';
import type { Debugger } from './debugger.ts';
import { systemBack, tickBack } from './stepping.ts';

export interface Shortcut {
  label: string;
  /** Its key, as an `event.code`. */
  code: string;
  icon: keyof typeof ICONS;
  act(debug: Debugger): void;
}

export const TIME_SHORTCUTS: readonly Shortcut[] = [
  {
    label: 'Back tick',
    code: 'BracketLeft',
    icon: 'skipBack',
    act: (d) => seekAndPause(d, tickBack),
  },
  {
    label: 'Back system',
    code: 'Comma',
    icon: 'stepBack',
    act: (d) => seekAndPause(d, systemBack),
  },
  { label: 'Pause', code: 'Backslash', icon: 'pause', act: togglePause },
  { label: 'Step system', code: 'Period', icon: 'stepForward', act: (d) => step(d, 'system') },
  { label: 'Step tick', code: 'BracketRight', icon: 'skipForward', act: (d) => step(d, 'tick') },
];

/** The key that switches the system at `index`: 1 to 9 and 0, then the same with Shift. */
export function systemKeyName(index: number): string {
  return index >= 20 ? '' : `${index >= 10 ? '⇧' : ''}${(index + 1) % 10}`;
}

/** Leaves the key alone if a dialog is open or a field is being typed in. */
export function pressKey(debug: Debugger, event: KeyboardEvent): void {
  const { code, target, shiftKey } = event;
  if (event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented) return;
  if (openDialogs.peek() > 0 || (target instanceof Element && target.matches(TYPED_INTO))) return;
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  const shortcut = TIME_SHORTCUTS.find((entry) => entry.code === code);
  if (digit && !event.repeat) toggleSystem(debug, ((Number(digit) + 9) % 10) + (shiftKey ? 10 : 0));
  else if (shortcut) shortcut.act(debug);
  else return;
  event.preventDefault();
}

/** A control that the pointer has worked gives up the focus, so that the keys still reach the game. */
export function releaseFocusAfterPointer(panel: HTMLElement, signal: AbortSignal): void {
  let byPointer = false;
  /** A box keeps the focus for typing, and a list until its choice is made. */
  const release = ({ type }: Event): void => {
    const focused = document.activeElement;
    if (!byPointer || !(focused instanceof HTMLElement) || !panel.contains(focused)) return;
    if (!focused.matches(TYPED_INTO) || (type === 'change' && focused.matches('select')))
      focused.blur();
  };
  panel.addEventListener('pointerdown', () => (byPointer = true), { signal });
  window.addEventListener('keydown', () => (byPointer = false), { signal, capture: true });
  for (const type of ['click', 'change']) panel.addEventListener(type, release, { signal });
}

/** Enter in a box, or Escape in any field, gives the keyboard back to the game. */
export function leaveField({ key, target }: KeyboardEvent): void {
  if (!(target instanceof HTMLElement) || !isField(target)) return;
  if (key === 'Escape' || (key === 'Enter' && target.matches('input'))) target.blur();
}
