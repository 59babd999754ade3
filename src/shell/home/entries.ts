// What the home screen's menus offer.
import type { Cabinet } from '../../ui/game-view.ts';
import { menuSection } from '../../ui/menu-section.ts';
import type { MenuEntry } from '../../ui/menu.tsx';
import { library } from '../library.ts';
import { chooseFile } from '../open/drop.ts';
import { saves } from '../saves/saves.ts';
import { show } from '../screen.ts';
import { withVenue } from '../venues.ts';

/** Goes to the menu of `cabinet`, open at any `section`. */
export function openMenu({ id }: Cabinet, section?: string): void {
  withVenue(id, (venue) => {
    menuSection.value = section;
    show({ name: 'menu', ...venue });
  });
}

/** The entry for the first save of any game, if there is one. */
function continuing(): MenuEntry[] {
  return saves.value.slice(0, 1).map((save) => ({
    label: 'Continue',
    hint:
      save.game === library.cabinets[0].id
        ? save.summary
        : library.cabinets.find(({ id }) => id === save.game)?.title,
    action: () => withVenue(save.game, ({ arcade }) => arcade.resume(save)),
  }));
}

/** The two main ways in: a new game of the `flagship`, and the newest save. */
export function mainEntries(flagship: Cabinet): MenuEntry[] {
  /** Starts the flagship's first mode. */
  const action = (): void => withVenue(flagship.id, ({ arcade }) => arcade.start());
  return [{ label: 'Play', keyHint: 'Enter', action }, ...continuing()];
}

/** The other ways into the `flagship`. */
export function shortcutEntries(flagship: Cabinet): MenuEntry[] {
  return (flagship.shortcuts ?? []).map(({ label, mode, picker, section }) => ({
    label,
    action() {
      if (section) openMenu(flagship, section);
      else if (picker) withVenue(flagship.id, ({ arcade }) => arcade.pick(picker));
      else withVenue(flagship.id, ({ arcade }) => arcade.start({ mode }));
    },
  }));
}

/** The shell's own places, opened on the `flagship`. */
export function placeEntries(flagship: Cabinet): MenuEntry[] {
  const places = [
    ['Packs', 'packs'],
    ['Level editor', 'editor'],
    ['Saved games', 'saves'],
    ['Ranking', 'ranking'],
    ['Help', 'help'],
    ['Settings', 'settings'],
  ] as const;
  const entries = places.map(([label, place]) => ({
    label,
    action: () => withVenue(flagship.id, ({ arcade }) => arcade.open(place)),
  }));
  return [{ label: 'Open a file', action: chooseFile }, ...entries];
}
