// The shell's dialogs, which load together when the first is opened.
import type { ComponentType, JSX } from 'preact';
import { Dialog } from '../../ui/dialog.tsx';
import { PackList } from '../packs/pack-list.tsx';
import { DailyDialog } from '../ranking/daily-result.tsx';
import { Ranking } from '../ranking/ranking.tsx';
import { SavedRun } from '../saves/saved-run.tsx';
import { dialog, type DialogName, type OpenDialog } from '../screen.ts';
import { Help } from './help.tsx';
import { SavedGames } from './saved-games.tsx';
import { Settings } from './settings.tsx';
import './dialogs.css';

const DIALOGS: Record<
  DialogName,
  { title: string; Body: ComponentType<OpenDialog>; narrow?: true }
> = {
  help: { title: 'Help', Body: Help },
  settings: { title: 'Settings', Body: Settings },
  saves: { title: 'Saved games', Body: SavedGames },
  packs: { title: 'Packs', Body: PackList },
  ranking: { title: 'Ranking', Body: Ranking },
  'saved-run': { title: 'Saved game', Body: SavedRun, narrow: true },
  daily: { title: "Today's Daily", Body: DailyDialog, narrow: true },
};

/** Picks the dialog by its name. */
export function ShellDialog(props: OpenDialog): JSX.Element {
  const { title, Body, narrow } = DIALOGS[props.name];
  return (
    <Dialog wide={!narrow} title={title} onClose={() => (dialog.value = undefined)}>
      <Body {...props} />
    </Dialog>
  );
}
