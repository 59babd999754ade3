// The duel's title screen.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../kernel/limits.ts';
import { GameMenu, menuEntries } from '../../../ui/game-menu.tsx';
import type { Arcade } from '../../../ui/game-view.ts';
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
function fightEntry(arcade: Arcade, label: string, mode: string): MenuEntry {
  return {
    label,
    hint: `Level ${formatNumber(currentLevel(mode))}`,
    action: () => void progress.ready.then(() => arcade.start({ mode, level: currentLevel(mode) })),
  };
}

/** The ladder of bosses stands where other games have a poster. */
export function DuelMenu({ arcade }: { arcade: Arcade }): JSX.Element {
  const [photoOpen, setPhotoOpen] = useState(false);
  const own = [
    fightEntry(arcade, 'Fight', 'campaign'),
    fightEntry(arcade, 'Hard mode', 'hard'),
    { label: 'Your photo', action: () => setPhotoOpen(true) },
  ];
  return (
    <GameMenu title="RPS Hero" tagline={TAGLINE} entries={menuEntries(arcade, own, TARGETS)}>
      <Ladder arcade={arcade} />
      {photoOpen && <PhotoDialog onClose={() => setPhotoOpen(false)} />}
    </GameMenu>
  );
}
