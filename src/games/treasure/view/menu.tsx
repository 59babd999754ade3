// Treasure Finder's menu: two boards, each against the bot or a friend.
import type { JSX } from 'preact';
import poster from '../../../../assets/treasure/poster.svg';
import {
  GameMenu,
  menuEntries,
  shellEntries,
  SIDE_TARGETS,
  SideButtons,
} from '../../../ui/game-menu.tsx';
import type { Shell } from '../../../ui/game-view.ts';

const LABELS = {
  clues: 'Clues vs computer',
  'clues-versus': 'Clues vs friend',
  blind: 'Blind vs computer',
  'blind-versus': 'Blind vs friend',
};

/** Help, the settings and the editor are small buttons at the side. */
export function TreasureMenu({ shell }: { shell: Shell }): JSX.Element {
  const modes = Object.entries(LABELS).map(([mode, label]) => ({
    label,
    hint: `${Number(shell.levels[mode][0].mines)} mines`,
    action: () => shell.choose({ mode }),
  }));
  const heading = { title: 'Treasure Finder', tagline: 'One chest, two hunters. Tread softly.' };
  return (
    <GameMenu {...heading} poster={poster} entries={menuEntries(shell, modes, { home: 'Home' })}>
      <small>
        Clues counts the mines around you and says nearer or farther. Blind is pure nerve.
      </small>
      <SideButtons entries={shellEntries(shell, SIDE_TARGETS)} />
    </GameMenu>
  );
}
