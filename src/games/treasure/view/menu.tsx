// Treasure Finder's menu: two boards, each against the computer or a friend.
import type { JSX } from 'preact';
import poster from '../../../../assets/treasure/poster.svg';
import { GameMenu } from '../../../ui/game-menu.tsx';
import type { Arcade } from '../../../ui/game-view.ts';
import { menuEntries } from '../../../ui/menu-entries.ts';
import type { MenuEntry } from '../../../ui/menu.tsx';
import { SideButtons, sidePlaces } from '../../../ui/side-buttons.tsx';

const LABELS = {
  clues: 'Clues vs computer',
  'clues-versus': 'Clues vs friend',
  blind: 'Blind vs computer',
  'blind-versus': 'Blind vs friend',
};

/** Each mode's hint gives its number of mines. */
function entriesOf(arcade: Arcade): MenuEntry[] {
  const modes = Object.entries(LABELS).map(([mode, label]) => ({
    label,
    hint: `${Number(arcade.levels[mode][0].mines)} mines`,
    action: () => arcade.start({ mode }),
  }));
  return menuEntries(arcade, modes, { home: 'Home' });
}

/** Help, the settings and the editor are small buttons at the side. */
export function TreasureMenu({ arcade }: { arcade: Arcade }): JSX.Element {
  const heading = { title: 'Treasure Finder', tagline: 'One chest, two hunters. Tread softly.' };
  return (
    <GameMenu {...heading} poster={poster} entries={entriesOf(arcade)}>
      <small>
        Clues counts the mines around you and says nearer or farther. Blind is pure nerve.
      </small>
      <SideButtons entries={sidePlaces(arcade)} />
    </GameMenu>
  );
}
