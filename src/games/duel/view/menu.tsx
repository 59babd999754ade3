// The duel's title screen.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../kernel/limits.ts';
import { GameMenu, menuEntries } from '../../../ui/game-menu.tsx';
import type { Shell } from '../../../ui/game-view.ts';
import type { MenuEntry } from '../../../ui/menu.tsx';
import { Ladder } from './ladder.tsx';
import { PhotoDialog } from './photo/dialog.tsx';
import { currentLevel, progress } from './progress.ts';
import './menu.css';

const TAGLINE = 'Rock, paper, scissors, against bosses with habits.';
const TARGETS = {
  ranking: 'Ranking',
  help: 'How to play',
  editor: 'Level editor',
  settings: 'Settings',
  home: 'Exit',
};

/** Starts at the mode's current level, once that has been read from storage. */
function fightEntry(shell: Shell, label: string, mode: string): MenuEntry {
  return {
    label,
    hint: `Level ${formatNumber(currentLevel(mode))}`,
    action: () => void progress.ready.then(() => shell.choose({ mode, level: currentLevel(mode) })),
  };
}

/** The ladder of bosses stands where other games have a poster. */
export function DuelMenu({ shell }: { shell: Shell }): JSX.Element {
  const [photoOpen, setPhotoOpen] = useState(false);
  const own = [
    fightEntry(shell, 'Fight', 'campaign'),
    fightEntry(shell, 'Hard mode', 'hard'),
    { label: 'Your photo', action: () => setPhotoOpen(true) },
  ];
  return (
    <GameMenu title="RPS Hero" tagline={TAGLINE} entries={menuEntries(shell, own, TARGETS)}>
      <Ladder shell={shell} />
      {photoOpen && <PhotoDialog onClose={() => setPhotoOpen(false)} />}
    </GameMenu>
  );
}
