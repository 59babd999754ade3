// The duel's title screen.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { grouped } from '../../../kernel/limits.ts';
import { GameMenu } from '../../../ui/game-menu.tsx';
import type { Arcade, SavedGame } from '../../../ui/game-view.ts';
import type { MenuEntry } from '../../../ui/menu.tsx';
import { currentLevel, progress } from './progress.ts';
import { Ladder } from './ladder.tsx';
import { PhotoDialog } from './photo/dialog.tsx';
import './menu.css';

const TAGLINE = 'Rock, paper, scissors, against bosses with habits.';

/** The entry called `label` that starts `mode` of `arcade` at its current level. */
function fightEntry(arcade: Arcade, label: string, mode: string): MenuEntry {
  return {
    label,
    hint: `Level ${grouped(currentLevel(mode))}`,
    action: () => void progress.ready.then(() => arcade.start({ mode, level: currentLevel(mode) })),
  };
}

/** The entry that goes on with `save` in `arcade`. */
function continueEntry(arcade: Arcade, save: SavedGame): MenuEntry {
  return { label: 'Continue', hint: save.summary, action: () => arcade.resume(save) };
}

/** The menu's entries for `arcade`; one of them calls `openPhoto`. */
function entriesOf(arcade: Arcade, openPhoto: () => void): MenuEntry[] {
  return [
    ...arcade.saves.value.slice(0, 1).map((save) => continueEntry(arcade, save)),
    fightEntry(arcade, 'Fight', 'campaign'),
    fightEntry(arcade, 'Hard mode', 'hard'),
    { label: 'Your photo', action: openPhoto },
    { label: 'Ranking', action: () => arcade.open('ranking') },
    { label: 'How to play', action: () => arcade.open('help') },
    { label: 'Level editor', action: () => arcade.open('editor') },
    { label: 'Settings', action: () => arcade.open('settings') },
    { label: 'Exit', action: () => arcade.open('home') },
  ];
}

/** The screen. */
export function DuelMenu({ arcade }: { arcade: Arcade }): JSX.Element {
  const [photoOpen, setPhotoOpen] = useState(false);
  const entries = entriesOf(arcade, () => setPhotoOpen(true));
  return (
    <GameMenu title="RPS Hero" tagline={TAGLINE} entries={entries}>
      <Ladder arcade={arcade} />
      {photoOpen && <PhotoDialog onClose={() => setPhotoOpen(false)} />}
    </GameMenu>
  );
}
