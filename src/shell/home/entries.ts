// What the home screen's menus offer.
import type { GameEntry, Shell } from '../../ui/game-view.ts';
import { menuSection } from '../../ui/menu-section.ts';
import type { MenuEntry } from '../../ui/menu.tsx';
import { gameList, gameTitle } from '../game-list.ts';
import { chooseFile } from '../open/drop.ts';
import { savedRunFor } from '../saves/offer.ts';
import { saves } from '../saves/saves.ts';
import { show } from '../screen.ts';
import { withShell } from '../load-game.ts';

/** Loads the game first. A `section`, such as the maze's Horde, opens over its menu. */
export function openMenu({ id }: GameEntry, section?: string): void {
  withShell(id, (shell) => {
    menuSection.value = section;
    show({ name: 'menu', shell });
  });
}

/** Continue opens the newest save of any game. With no save the list is empty. */
function continuing(): MenuEntry[] {
  return saves.value.slice(0, 1).map((save) => ({
    label: 'Continue',
    hint: save.game === gameList.gameEntries[0].id ? save.summary : gameTitle(save.game),
    action: () => withShell(save.game, (shell) => shell.resume(save)),
  }));
}

/** Starts the first mode. Its saved run is offered first, unless Continue, beside Play, offers that already. */
function play(shell: Shell): void {
  const saved = savedRunFor(shell, {});
  if (saved && saved !== saves.peek()[0]) shell.choose();
  else shell.start();
}

/** Play comes first, so that Enter starts a new game. */
export function mainEntries(flagship: GameEntry): MenuEntry[] {
  /** Starts the flagship's first mode. */
  const action = (): void => withShell(flagship.id, play);
  return [{ label: 'Play', keyHint: 'Enter', action }, ...continuing()];
}

/** Each leads to a mode, a picker or a section of the game's menu. */
export function shortcutEntries(flagship: GameEntry): MenuEntry[] {
  return (flagship.shortcuts ?? []).map(({ label, mode, picker, section }) => ({
    label,
    action() {
      if (section) openMenu(flagship, section);
      else if (picker) withShell(flagship.id, (shell) => shell.pick(picker));
      else withShell(flagship.id, (shell) => shell.choose({ mode }));
    },
  }));
}

/** The editor and the dialogs need a game, and on the home screen that is the flagship. */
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
    action: () => withShell(flagship.id, (shell) => shell.open(place)),
  }));
  return [{ label: 'Open a file', action: chooseFile }, ...entries];
}
