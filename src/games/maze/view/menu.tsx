// The maze's own menu, and Horde's.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import poster from '../../../../assets/maze/poster.svg';
import { formatNumber } from '../../../kernel/limits.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { GameMenu, menuEntries } from '../../../ui/game-menu.tsx';
import type { Shell } from '../../../ui/game-view.ts';
import { lazy } from '../../../ui/lazy.tsx';
import { LevelPicker } from '../../../ui/level-picker.tsx';
import { menuSection } from '../../../ui/menu-section.ts';
import { Menu, type MenuEntry } from '../../../ui/menu.tsx';
import { fieldOf, HORDE, HORDE_SIZES, hordeRequest } from './horde/sizes.ts';
import { OVERDRIVE, OverdriveCard } from './overdrive-card.tsx';

const Benchmark = lazy(async () => (await import('./horde/benchmark.tsx')).Benchmark);

const TARGETS = {
  editor: 'Level editor',
  ranking: 'Ranking',
  help: 'Help',
  settings: 'Settings',
  home: 'Home',
};

/** An entry for each mode. */
function waysToPlay(shell: Shell): MenuEntry[] {
  const { campaign, puzzles, overdrive } = shell.levels;
  /** An action that starts a mode at its first level, or offers its saved run. */
  const start = (mode: string) => (): void => shell.choose({ mode });
  return [
    { label: 'Campaign', hint: `${campaign.length} rooms`, action: () => shell.choose() },
    { label: 'Descent', hint: 'A run with upgrades', action: start('descent') },
    { label: 'Puzzles', hint: `${puzzles.length} to solve`, action: () => shell.pick('puzzles') },
    { label: 'Overdrive', hint: `${overdrive.length} wild rooms`, action: start(OVERDRIVE) },
    { label: 'Endless', hint: 'The Hunter waits', action: start('endless') },
    { label: 'Daily', hint: 'One seed for all', action: start('daily') },
    { label: 'Horde', hint: 'Up to a million', action: () => (menuSection.value = HORDE) },
  ];
}

/** An entry for each size of horde. */
function hordeEntries(shell: Shell, hasPieces: boolean): MenuEntry[] {
  return HORDE_SIZES.map((robots) => ({
    label: `${formatNumber(robots)} robots`,
    hint: fieldOf(robots),
    action: () => {
      menuSection.value = undefined;
      shell.choose(hordeRequest(robots, hasPieces));
    },
  }));
}

/** The benchmark takes the list's place while it runs. */
function HordeDialog({ shell }: { shell: Shell }): JSX.Element {
  const [measuring, setMeasuring] = useState(false);
  const [hasPieces, setHasPieces] = useState(false);
  const hint = hasPieces ? 'Barrels, belts and tanks' : 'Robots and walls';
  const field = {
    label: `Field: ${hasPieces ? 'scrap yard' : 'bare'}`,
    hint,
    action: () => setHasPieces(!hasPieces),
  };
  const measure = { label: 'Run benchmark', action: () => setMeasuring(true) };
  return (
    <Dialog title="Horde" onClose={() => (menuSection.value = undefined)}>
      <p>The same rules on one huge field, with each system timed as you play.</p>
      {measuring ? (
        <Benchmark />
      ) : (
        <Menu entries={[...hordeEntries(shell, hasPieces), field, measure]} />
      )}
    </Dialog>
  );
}

/** The home screen can open it with Horde's dialog up. */
export function MazeMenu({ shell }: { shell: Shell }): JSX.Element {
  const entries = menuEntries(shell, waysToPlay(shell), TARGETS);
  const words = { title: 'Voltmaze', tagline: 'The robots move only when you do.' };
  return (
    <>
      <GameMenu {...words} poster={poster} entries={entries}>
        <LevelPicker levels={shell.levels.campaign} onPick={(level) => shell.start({ level })} />
        <OverdriveCard shell={shell} />
      </GameMenu>
      {menuSection.value === HORDE && <HordeDialog shell={shell} />}
    </>
  );
}
