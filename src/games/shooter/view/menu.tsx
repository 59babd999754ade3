// Star Run's title screen, with its theme and the levels that have been reached.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import poster from '../../../../assets/shooter/poster.svg';
import { playMenuMusic } from '../../../platform/audio/mixer.ts';
import { GameMenu, menuEntries } from '../../../ui/game-menu.tsx';
import type { Shell } from '../../../ui/game-view.ts';
import { LevelPicker } from '../../../ui/level-picker.tsx';
import { prepareMusic } from './audio/event-sounds.ts';
import { MUSIC } from './audio/music.ts';
import { reached } from './progress.ts';

const HEADING = { title: 'Star Run', tagline: 'Ten levels to the Dreadnought', poster };

/** Plays the first theme, and renders the first level's meanwhile. */
export function ShooterMenu({ shell }: { shell: Shell }): JSX.Element {
  const levels = shell.levels.campaign;
  const entries = menuEntries(shell, [{ label: 'New game', action: () => shell.start() }]);
  useLayoutEffect(() => playMenuMusic(MUSIC[1]), []);
  useEffect(() => prepareMusic(levels[0]), [levels]);
  return (
    <GameMenu {...HEADING} entries={entries}>
      <LevelPicker
        levels={levels}
        reached={reached.value}
        onPick={(level) => shell.start({ level })}
      />
    </GameMenu>
  );
}
