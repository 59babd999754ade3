// What the home screen's menus offer.
import type { GameEntry } from '../../ui/game-view.ts';
import { menuSection } from '../../ui/menu-section.ts';
import type { MenuEntry } from '../../ui/menu.tsx';
import { gameList } from '../game-list.ts';
import { chooseFile } from '../open/drop.ts';
import { saves } from '../saves/saves.ts';
import { show } from '../screen.ts';
import { withLoadedGame } from '../load-game.ts';

/** Goes to the menu of `gameEntry`, open at any `section`. */
export function openMenu({ id }: GameEntry, section?: string): void {
  withLoadedGame(id, (loadedGame) => {
    menuSection.value = section;
    show({ name: 'menu', ...loadedGame });
  });
}

/** The entry for the first save of any game, if there is one. */
function continuing(): MenuEntry[] {
  return saves.value.slice(0, 1).map((save) => ({
    label: 'Continue',
    hint:
      save.game === gameList.gameEntries[0].id
        ? save.summary
        : gameList.gameEntries.find(({ id }) => id === save.game)?.title,
    action: () => withLoadedGame(save.game, ({ arcade }) => arcade.resume(save)),
  }));
}

/** The two main ways in: a new game of the `flagship`, and the newest save. */
export function mainEntries(flagship: GameEntry): MenuEntry[] {
  /** Starts the flagship's first mode. */
  const action = (): void => withLoadedGame(flagship.id, ({ arcade }) => arcade.start());
  return [{ label: 'Play', keyHint: 'Enter', action }, ...continuing()];
}

/** The other ways into the `flagship`. */
export function shortcutEntries(flagship: GameEntry): MenuEntry[] {
  return (flagship.shortcuts ?? []).map(({ label, mode, picker, section }) => ({
    label,
    action() {
      if (section) openMenu(flagship, section);
      else if (picker) withLoadedGame(flagship.id, ({ arcade }) => arcade.pick(picker));
      else withLoadedGame(flagship.id, ({ arcade }) => arcade.start({ mode }));
    },
  }));
}

/** The shell's own places, opened on the `flagship`. */
export function placeEntries(flagship: GameEntry): MenuEntry[] {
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
    action: () => withLoadedGame(flagship.id, ({ arcade }) => arcade.open(place)),
  }));
  return [{ label: 'Open a file', action: chooseFile }, ...entries];
}
