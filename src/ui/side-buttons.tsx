// A row of small buttons beside a game's menu, for what is not one of its entries.
import type { JSX } from 'preact';
import type { Arcade } from './game-view.ts';
import { placeEntries } from './menu-entries.ts';
import type { MenuEntry } from './menu.tsx';

/** For a menu that has no room for these among its entries. */
export function sidePlaces(arcade: Arcade): MenuEntry[] {
  return placeEntries(arcade, { help: 'Help', settings: 'Settings', editor: 'Editor' });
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
