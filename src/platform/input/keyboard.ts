// Which key events are a game's to take, and which stay the browser's.

const NUMPAD_ARROWS: Record<string, string | undefined> = {
  Numpad8: 'ArrowUp',
  Numpad2: 'ArrowDown',
  Numpad4: 'ArrowLeft',
  Numpad6: 'ArrowRight',
};

const NOT_FOR_TYPING = new Set(['checkbox', 'radio', 'button', 'file']);

/** A field needs the keys itself; a tick box or a button does not. */
export function isField(target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement) return !NOT_FOR_TYPING.has(target.type);
  if (target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement) return true;
  return target instanceof HTMLElement && target.isContentEditable;
}

/** True for a shortcut of the browser's, typing in a field, and a key that is already taken. */
export function isBrowsers(event: KeyboardEvent): boolean {
  const { ctrlKey, altKey, metaKey, defaultPrevented, target } = event;
  return ctrlKey || altKey || metaKey || defaultPrevented || isField(target);
}

/** A key by its place on the keyboard, so that WASD is the same on every layout. */
export function codeOf({ code }: KeyboardEvent): string {
  return code === 'NumpadEnter' ? 'Enter' : code;
}

/** Maps the number pad's arrows, with or without Num Lock. Any other code comes back as it is. */
export function asArrow(code: string): string {
  return NUMPAD_ARROWS[code] ?? code;
}

/** True for the keys that press a focused button. */
export function activates(event: KeyboardEvent): boolean {
  return ['Enter', 'Space'].includes(codeOf(event));
}
