// Keys that work anywhere on an editing screen. They go by the letter printed, since they are mnemonics.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { latinKey } from '../../platform/input/layout.ts';
import { commitTyping } from './typing.ts';

/** Elements that take typed keys for themselves. */
export const TYPED_INTO = 'textarea, select, input:not([type=checkbox], [type=range])';

/** As `F`, `⇧X`, `1`, `F2`, or `^Z` with Ctrl or Command. */
export function shortcutOf({ key, code, shiftKey, ctrlKey, metaKey }: KeyboardEvent): string {
  // A browser's autofill sends a keydown that has no key.
  if (!key) return '';
  // The top row gives its digit on any layout, unless it has typed a sign for zooming.
  const digit = /[-+=]/.test(key) ? undefined : /^Digit(\d)$/.exec(code)?.[1];
  const printed = digit ?? latinKey({ key, code }).toUpperCase();
  const shift = shiftKey && /^[A-Z]$/.test(printed) ? '⇧' : '';
  return `${ctrlKey || metaKey ? '^' : ''}${shift}${printed}`;
}

/** Whether a key belongs to a dialog, to the browser or to a field. */
function isTaken(name: string, { target, altKey, defaultPrevented }: KeyboardEvent): boolean {
  if (altKey || defaultPrevented || document.querySelector('dialog[open]')) return true;
  return !/^(\^|F\d)/.test(name) && target instanceof Element && target.matches(TYPED_INTO);
}

/** The actions are listed by the names of their keys, and work while the component shows. Each first ends any typing. */
export function useShortcuts(actions: Record<string, () => unknown>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    /** A key that is not listed, or is taken, keeps its default. */
    const press = (event: KeyboardEvent): void => {
      const name = shortcutOf(event);
      if (!Object.hasOwn(latest.current, name) || isTaken(name, event)) return;
      event.preventDefault();
      commitTyping();
      latest.current[name]();
    };
    window.addEventListener('keydown', press);
    return () => window.removeEventListener('keydown', press);
  }, []);
}
