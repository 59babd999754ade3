// What the home screen's menus offer.
import type { FeaturedMode, GameEntry, Shell } from '../../ui/game-view.ts';
import type { MenuEntry } from '../../ui/menu.tsx';
import { gameList, gameTitle } from '../game-list.ts';
import { chooseFile } from '../open/drop.ts';
import { savedRunFor } from '../saves/offer.ts';
import { saves } from '../saves/saves.ts';
import { show } from '../screen.ts';
import { withShell } from '../load-game.ts';

/** Loads the game first. */
export function openMenu({ id }: GameEntry): void {
  withShell(id, (shell) => show({ name: 'menu', shell }));
}

/** Opens the newest save of any game. Nothing if there is no save. */
export function continueEntry(): MenuEntry | undefined {
  const save = saves.value.at(0);
  return (
    save && {
      label: 'Continue',
      hint: save.game === gameList.gameEntries[0].id ? save.summary : gameTitle(save.game),
      action: () => withShell(save.game, (shell) => shell.resume(save)),
    }
  );
}

/** Starts the first mode. Its saved run is offered first, unless Continue, beside Play, offers that already. */
function play(shell: Shell): void {
  const saved = savedRunFor(shell, {});
  if (saved && saved !== saves.peek()[0]) shell.choose();
  else shell.start();
}

/** Opens the picker of a featured mode, or starts it. */
export function openFeatured(shell: Shell, { mode, picker }: FeaturedMode): void {
  if (picker) shell.pick(mode);
  else if (mode === shell.game.modes[0].id) play(shell);
  else shell.choose({ mode });
}

/** The dialogs need a game, and on the home screen that is the flagship. */
export function placeEntries(flagship: GameEntry): MenuEntry[] {
  const places = [
    ['Packs', 'packs'],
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
