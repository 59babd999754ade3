// The list of unfinished games, to go on with or to delete.
import type { JSX } from 'preact';
import { gameTitle } from '../game-list.ts';
import { removeSaves, saves } from '../saves/saves.ts';
import { screen, type ShellProps } from '../screen.ts';
import { withShell } from '../load-game.ts';
import { DeletableRow } from './deletable-row.tsx';

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** One game's saves; on the home screen, every game's. */
export function SavedGames({ shell }: ShellProps): JSX.Element {
  const listed = screen.value.name === 'home' ? saves.value : shell.saves.value;
  if (listed.length === 0) return <p>There is no saved game.</p>;
  return (
    <ul class="deletable-list">
      {listed.map((save) => (
        <DeletableRow
          key={save.id}
          label={`${gameTitle(save.game)}: ${save.summary}`}
          hint={TIME.format(save.savedAt)}
          action={() => withShell(save.game, ({ resume }) => resume(save))}
          onDelete={() => void removeSaves([save.id])}
        />
      ))}
    </ul>
  );
}
