// The dialog's list of the packs on this device, to play or to delete.
import type { JSX } from 'preact';
import { checkLevels } from '../../kernel/level.ts';
import { useFirstFocus } from '../../ui/focus.ts';
import { Menu } from '../../ui/menu.tsx';
import { reportErrors } from '../errors.ts';
import { DeletableRow } from '../dialogs/deletable-row.tsx';
import { gameTitle } from '../game-list.ts';
import { useAsync } from '../hooks.ts';
import { chooseFile } from '../open/drop.ts';
import { withShell } from '../load-game.ts';
import { bests, refreshBests } from './bests.ts';
import { showPicker } from './navigation.ts';
import { progressIn, solvedCount } from './progress.ts';
import { packs, refreshPacks, removePack, type StoredPack } from './store.ts';

/** A pack may have come from an export, so its levels are checked again. */
function openStored({ game, levels }: StoredPack): void {
  withShell(game, (shell) => {
    checkLevels(shell.game, levels);
    showPicker(shell, { mode: 'custom', levels });
  });
}

/** A pack's name, game and progress. */
function PackRow({ id, pack }: { id: string; pack: StoredPack }): JSX.Element {
  const { game, name, levels } = pack;
  const solved = solvedCount(progressIn(game, levels, bests.value));
  const hint = `${gameTitle(game)}, ${solved} of ${levels.length} solved`;
  return (
    <DeletableRow
      label={name}
      hint={hint}
      action={() => openStored(pack)}
      onDelete={() => reportErrors(removePack(id))}
    />
  );
}

/** The rows come after the dialog has opened, so the first takes the focus itself. */
function PackRows({ listed }: { listed: [id: string, pack: StoredPack][] }): JSX.Element {
  return (
    <ul class="deletable-list" ref={useFirstFocus<HTMLUListElement>()}>
      {listed.map(([id, pack]) => (
        <PackRow key={id} id={id} pack={pack} />
      ))}
    </ul>
  );
}

/** The packs of every game, by name. */
export function PackList(): JSX.Element {
  useAsync(() => Promise.all([refreshPacks(), refreshBests()]));
  const listed = [...(packs.value ?? [])].sort(([, a], [, b]) => a.name.localeCompare(b.name));
  return (
    <>
      {listed.length > 0 && <PackRows listed={listed} />}
      <p class="tagline">
        A pack is many levels in one file or link. Open one, or several level files at once, and it
        stays here with your progress.
      </p>
      <Menu row focus={false} entries={[{ label: 'Open files', action: chooseFile }]} />
    </>
  );
}
