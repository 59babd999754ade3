// A list of buttons, worked by keys, gamepad, mouse or touch.
import type { ComponentChildren, JSX } from 'preact';
import { menuChoose } from '../platform/audio/menu-sounds.ts';
import { playSound } from '../platform/audio/mixer.ts';
import { useFirstFocus } from './focus.ts';

export interface MenuEntry {
  label: string;
  action(): void;
  /** A few quieter words beside the label. They are no part of the button's name. */
  hint?: string;
  /** The name of a key that chooses it, in place of a hint. A touch screen leaves it out. */
  keyHint?: string;
  disabled?: boolean;
  /** It leaves an ending for good, so taps that go on from the game do not choose it. */
  discards?: boolean;
}

interface MenuProps {
  entries: readonly MenuEntry[];
  /** Lays the entries side by side. */
  row?: boolean;
  /** Whether the first entry takes the focus, as it does by default. */
  focus?: boolean;
}

/** A screen reader gets the hint as a description. Any children are shown in its place. */
export function MenuButton(entry: MenuEntry & { children?: ComponentChildren }): JSX.Element {
  const { label, hint, keyHint, disabled, discards, action, children } = entry;
  /** Sounds the choice and acts on it. */
  const choose = (): void => {
    playSound(menuChoose);
    action();
  };
  return (
    <button
      type="button"
      class="entry"
      disabled={disabled}
      aria-description={hint}
      data-discards={discards}
      onClick={choose}
    >
      <span>{label}</span>
      {children ?? (hint && <small aria-hidden="true">{hint}</small>)}
      {keyHint && !hint && (
        <small class="key-hint" aria-hidden="true">
          {keyHint}
        </small>
      )}
    </button>
  );
}

/** Labels must differ. The arrows work once a parent is a dialog or has `data-menu`. */
export function Menu({ entries, row = false, focus = true }: MenuProps): JSX.Element {
  return (
    <div class={row ? 'menu row' : 'menu'} ref={useFirstFocus<HTMLDivElement>(focus)}>
      {entries.map((entry) => (
        <MenuButton key={entry.label} {...entry} />
      ))}
    </div>
  );
}
