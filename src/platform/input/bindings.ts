// Which keys press which control: a game's defaults on this keyboard, unless the player has rebound them.
import { changeSettings, settings } from '../settings.ts';
import { SHELL_CONTROLS, type Control } from './controls.ts';
import { LETTER_KEYS, placeOfLetter } from './layout.ts';

/** A game's controls, and the id that its rebound keys are stored under. Every `GameView` is one. */
export interface ControlSet {
  readonly game: { readonly id: string };
  readonly controls: readonly Control[];
}

/** One of the two keys that Settings offers for a control. */
export interface Slot {
  control: Control;
  slot: number;
}

/** The keys that the browser and the debug overlay keep. */
const RESERVED = /^(|Tab|Digit\d|F\d+|(Control|Alt|Meta)(Left|Right))$/;

/**
 * The keys of a game's controls and of the shell's, by the control's id. Keys that go by place come
 * first, rebound ones among them. A letter shortcut then gets the key with its letter or, if that is
 * taken, the key at its US place or any free letter: so every control has a key of its own.
 */
export function keymap({ game, controls }: ControlSet): Map<string, readonly string[]> {
  const keys = new Map<string, readonly string[]>();
  const all = [...SHELL_CONTROLS, ...controls];
  for (const { id, keys: defaults, byLetter } of all) {
    const placed = settings.value.keys[`${game.id}/${id}`] ?? (byLetter ? undefined : defaults);
    if (placed) keys.set(id, placed);
  }
  assignFree(keys, all, (code) => [placeOfLetter(code)]);
  assignFree(keys, all, (code) => [code]);
  assignFree(keys, all, () => LETTER_KEYS);
  return keys;
}

/** Each control that has no key yet gets the first free one of the choices for its letter. */
function assignFree(
  keys: Map<string, readonly string[]>,
  controls: readonly Control[],
  choices: (letter: string) => readonly (string | undefined)[],
): void {
  for (const control of controls.filter(({ id }) => !keys.has(id))) {
    const taken = [...keys.values()].flat();
    const free = choices(control.keys[0]).find((code) => code && !taken.includes(code));
    if (free) keys.set(control.id, [free]);
  }
}

/** As `event.code`s. The shell's controls count too. */
export function keysFor(set: ControlSet, id: string): readonly string[] {
  return keymap(set).get(id) ?? [];
}

/** By default only the game's controls are searched. */
export function controlOn(
  set: ControlSet,
  code: string,
  candidates: readonly Control[] = set.controls,
): Control | undefined {
  const keys = keymap(set);
  return candidates.find(({ id }) => keys.get(id)?.includes(code));
}

/** The reason is worded to follow the key's name. */
export function whyNotBindable(
  set: ControlSet,
  { control, slot }: Slot,
  code: string,
): string | undefined {
  if (RESERVED.test(code)) return 'is kept for the browser and the debug overlay';
  const shell = controlOn(set, code, SHELL_CONTROLS);
  if (shell) return `is kept for ${shell.label}`;
  const owner = controlOn(set, code);
  if (!owner || owner === control || keysFor(set, control.id)[slot]) return undefined;
  return keysFor(set, owner.id).length === 1 ? `is the only key of ${owner.label}` : undefined;
}

/** The control that had the key gets the slot's old key in exchange. */
export function rebind(set: ControlSet, { control, slot }: Slot, code: string): void {
  const old: string | undefined = keysFor(set, control.id)[slot];
  const changed = [controlOn(set, code) ?? control, control].map(({ id }): [string, string[]] => {
    const keys = keysFor(set, id).map((key) => (key === code ? old : key));
    if (id === control.id) keys[slot] = code;
    return [`${set.game.id}/${id}`, keys.filter((key) => key !== undefined)];
  });
  changeSettings({ keys: { ...settings.value.keys, ...Object.fromEntries(changed) } });
}

/** Other games' rebound keys stay. */
export function resetKeys(game: string): void {
  const others = Object.entries(settings.value.keys).filter(([id]) => !id.startsWith(`${game}/`));
  changeSettings({ keys: Object.fromEntries(others) });
}
