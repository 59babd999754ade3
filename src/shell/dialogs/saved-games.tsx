// The list of unfinished games, to go on with or to delete.
import type { JSX } from 'preact';
import type { SavedGame } from '../../ui/game-view.ts';
import { MenuButton } from '../../ui/menu.tsx';
import { gameList } from '../game-list.ts';
import { removeSaves, saves } from '../saves/saves.ts';
import { screen, type LoadedGame } from '../screen.ts';
import { withLoadedGame } from '../load-game.ts';
import { DeleteButton } from './delete-button.tsx';

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The row for `save`. */
function SaveRow({ save }: { save: SavedGame }): JSX.Element {
  const title = gameList.gameEntries.find(({ id }) => id === save.game)?.title ?? save.game;
  /** Goes on with the game. */
  const action = (): void => withLoadedGame(save.game, ({ arcade }) => arcade.resume(save));
  return (
    <li>
      <MenuButton
        label={`${title}: ${save.summary}`}
        hint={TIME.format(save.savedAt)}
        action={action}
      />
      <DeleteButton onDelete={() => void removeSaves([save.id])} />
    </li>
  );
}

/** One game's saves; on the home screen, every game's. */
export function SavedGames({ arcade }: LoadedGame): JSX.Element {
  const listed = screen.value.name === 'home' ? saves.value : arcade.saves.value;
  if (listed.length === 0) return <p>There is no saved game.</p>;
  return (
    <ul class="saved-games">
      {listed.map((save) => (
        <SaveRow key={save.id} save={save} />
      ))}
    </ul>
  );
}
