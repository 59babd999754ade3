// The overlay's keys, and how it hands the keyboard back to the game after a click.
import { isField } from '../../platform/input/keyboard.ts';
import { openDialogs } from '../../ui/dialog.tsx';
import { TYPED_INTO } from '../../ui/editor/shortcuts.ts';
import { step, togglePause, toggleSystem, travel } from './commands.ts';
import type { Debugger } from './debugger.ts';
import { systemBack, tickBack } from './travel.ts';

export interface Shortcut {
  label: string;
  /** Its key, as an `event.code`. */
  code: string;
  act(debug: Debugger): void;
}

export const TRANSPORT = {
  tickBack: { label: 'Back tick', code: 'BracketLeft', act: (d) => travel(d, tickBack) },
  systemBack: { label: 'Back system', code: 'Comma', act: (d) => travel(d, systemBack) },
  pause: { label: 'Pause', code: 'Backslash', act: togglePause },
  system: { label: 'Step system', code: 'Period', act: (d) => step(d, 'system') },
  tick: { label: 'Step tick', code: 'BracketRight', act: (d) => step(d, 'tick') },
} satisfies Record<string, Shortcut>;

/** The key that switches the system at `index`: 1 to 9 and 0, then the same with Shift. */
export function systemCap(index: number): string {
  return index >= 20 ? '' : `${index >= 10 ? '⇧' : ''}${(index + 1) % 10}`;
}

/** Leaves the key alone if a dialog is open or a field is being typed in. */
export function pressKey(debug: Debugger, event: KeyboardEvent): void {
  const { code, target, shiftKey } = event;
  if (event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented) return;
  if (openDialogs.peek() > 0 || (target instanceof Element && target.matches(TYPED_INTO))) return;
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  const shortcut = Object.values(TRANSPORT).find((entry) => entry.code === code);
  if (digit && !event.repeat) toggleSystem(debug, ((Number(digit) + 9) % 10) + (shiftKey ? 10 : 0));
  else if (shortcut) shortcut.act(debug);
  else return;
  event.preventDefault();
}

/** Has `panel` give up the focus once the pointer has worked a control, until `signal` aborts. */
export function releaseFocusAfterPointer(panel: HTMLElement, signal: AbortSignal): void {
  let byPointer = false;
  /** Blurs the control that `event` has finished with. */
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

/** Gives the keyboard back to the game if `event` is Enter in a box, or Escape in any field. */
export function leaveField({ key, target }: KeyboardEvent): void {
  if (!(target instanceof HTMLElement) || !isField(target)) return;
  if (key === 'Escape' || (key === 'Enter' && target.matches('input'))) target.blur();
}
