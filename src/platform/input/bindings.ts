// Which keys press which control: a game's defaults, unless the player has rebound them.
import { changeSettings, settings } from '../settings.ts';
import type { Control } from './controls.ts';

/** The keys that the shell keeps for itself. */
const RESERVED = /^(Escape|Tab|Backquote|Key[PMZY]|Digit\d|F\d+|(Control|Alt|Meta)(Left|Right))$/;

/** What a US keyboard prints on the keys whose codes do not say it. */
const CAPS: Record<string, string | undefined> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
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

/** The keys of `control` in `game`. */
export function keysFor(game: string, control: Control): readonly string[] {
  return settings.value.keys[`${game}/${control.id}`] ?? control.keys;
}

/** Whether the key `code` may be given to a control. */
export function isBindable(code: string): boolean {
  return code !== '' && !RESERVED.test(code);
}

/** Gives key `code` to `control` of `game`, in `slot`. Any of `all` that had it gets the old key. */
export function rebind(
  game: string,
  all: readonly Control[],
  { control, slot }: { control: Control; slot: number },
  code: string,
): void {
  const old: string | undefined = keysFor(game, control)[slot];
  const changed = all.map((other): [string, string[]] => {
    const keys = keysFor(game, other).map((key) => (key === code ? old : key));
    if (other === control) keys[slot] = code;
    return [`${game}/${other.id}`, keys.filter((key) => key !== undefined)];
  });
  changeSettings({ keys: { ...settings.value.keys, ...Object.fromEntries(changed) } });
}

/** Gives `game` its default keys again. */
export function resetKeys(game: string): void {
  const others = Object.entries(settings.value.keys).filter(([id]) => !id.startsWith(`${game}/`));
  changeSettings({ keys: Object.fromEntries(others) });
}

/** What is written on the key `code`. */
export function keyName(code: string): string {
  return CAPS[code] ?? code.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ');
}
