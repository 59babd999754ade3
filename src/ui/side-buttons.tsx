// A row of small buttons beside a game's menu, for what is not one of its entries.
import type { JSX } from 'preact';
import type { Arcade } from './game-view.ts';
import type { MenuEntry } from './menu.tsx';

/** The ways from `arcade` to help, the settings and the editor. */
export function sidePlaces(arcade: Arcade): MenuEntry[] {
  return [
    { label: 'Help', action: () => arcade.open('help') },
    { label: 'Settings', action: () => arcade.open('settings') },
    { label: 'Editor', action: () => arcade.open('editor') },
  ];
}

/** A small button for each of `entries`. */
export function SideButtons({ entries }: { entries: readonly MenuEntry[] }): JSX.Element {
  return (
    <div class="side-buttons">
      {entries.map(({ label, disabled, action }) => (
        <button type="button" key={label} disabled={disabled} onClick={action}>
          {label}
        </button>
      ))}
    </div>
  );
}
