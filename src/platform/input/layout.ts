// What the player's keyboard prints on each key. Keys are known by their place: their `event.code`.
import { signal } from '@preact/signals';

/** The character on each key that differs between layouts. */
type Layout = Readonly<Record<string, string | undefined>>;

/** Chromium alone has this, and only on a secure page. */
type WithKeyboard = Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };

/** The places of a US keyboard's letters. */
export const LETTER_KEYS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ', (letter) => `Key${letter}`);

const US: Layout = {
  ...Object.fromEntries(LETTER_KEYS.map((code) => [code, code[3].toLowerCase()])),
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

const NAMES: Record<string, string | undefined> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};

/** A letter or vowel sign of another script than Latin. */
const NOT_LATIN = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u;

const layout = signal(US);

/** Whether the last letter typed was not Latin. Such a keyboard has the US letters printed too. */
let otherScript = false;

/** The character typed or, on a layout with no Latin letters, the US one at that place. */
export function latinKey({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  return NOT_LATIN.test(key) ? (US[code] ?? key) : key;
}

/**
 * Notes that the key at `code` types `key`. Until it is seen, the key that was thought to type it
 * is taken to have swapped with this one, which is true of the letters that AZERTY and QWERTZ move.
 */
export function learnKey(code: string, key: string): void {
  if (!Object.hasOwn(US, code) || key.length !== 1) return;
  if (code.startsWith('Key') && /[\p{L}\p{M}]/u.test(key)) otherScript = NOT_LATIN.test(key);
  const known = layout.peek();
  const typed = key.toLowerCase();
  if (otherScript) layout.value = US;
  else if (known[code] !== typed) {
    const other = Object.keys(known).find((place) => known[place] === typed);
    layout.value = { ...known, ...(other && { [other]: known[code] }), [code]: typed };
  }
}

/** Learns from a key press, unless a modifier has changed what it types. */
function learnPress(event: KeyboardEvent): void {
  // A browser's autofill sends a keydown that has no key.
  const { code, key = '' } = event as Partial<KeyboardEvent> & { code: string };
  if (!key || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.getModifierState('AltGraph') || (event.shiftKey && !/\p{L}/u.test(key))) return;
  learnKey(code, key);
}

/** Follows the layout from now on: all at once where the browser tells it, and from each key press. */
export function watchLayout(): void {
  window.addEventListener('keydown', learnPress, { capture: true });
  (navigator as WithKeyboard).keyboard?.getLayoutMap().then(
    (keys) => keys.forEach((key, code) => learnKey(code, key)),
    // A page in another site's frame may not ask.
    () => undefined,
  );
}

/** Given a letter's place on a US keyboard, its place on this one; nothing if that is not known. */
export function placeOfLetter(code: string): string | undefined {
  return Object.keys(layout.value).find((place) => layout.value[place] === US[code]);
}

/** What is printed on the key, as far as the layout is known. */
export function keyName(code: string): string {
  const typed = layout.value[code];
  if (typed) return typed === 'ß' ? typed : typed.toUpperCase();
  return NAMES[code] ?? code.replace('Digit', '').replace('Numpad', 'Num ');
}
