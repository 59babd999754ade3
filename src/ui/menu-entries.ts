// The entries that games' title screens have in common.
import type { Arcade, MenuTarget } from './game-view.ts';
import type { MenuEntry } from './menu.tsx';

/** The shell's screens and dialogs that a menu leads to, in order, each with its label. */
type Places = Partial<Record<MenuTarget, string>>;

const USUAL_PLACES: Places = {
  ranking: 'Ranking',
  editor: 'Level editor',
  help: 'Help',
  settings: 'Settings',
  home: 'Home',
};

/** An entry that opens each place. */
export function placeEntries(arcade: Arcade, places: Places): MenuEntry[] {
  return Object.entries(places).map(([place, label]) => ({
    label,
    action: () => arcade.open(place as MenuTarget),
  }));
}

/** A whole menu: Continue if there is a save, the game's `own` entries, and then the places. */
export function menuEntries(arcade: Arcade, own: MenuEntry[], places = USUAL_PLACES): MenuEntry[] {
  const save = arcade.saves.value.at(0);
  const resume = save
    ? [{ label: 'Continue', hint: save.summary, action: () => arcade.resume(save) }]
    : [];
  return [...resume, ...own, ...placeEntries(arcade, places)];
}
