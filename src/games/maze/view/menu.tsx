// The maze's own menu, and Horde's.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../kernel/limits.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { GameMenu, menuEntries, shellEntries, SideButtons } from '../../../ui/game-menu.tsx';
import type { Shell } from '../../../ui/game-view.ts';
import { lazy } from '../../../ui/lazy.tsx';
import { Menu, type MenuEntry } from '../../../ui/menu.tsx';
import { fieldOf, HORDE_SIZES, hordeRequest } from './horde/sizes.ts';
import { CampaignCard, OVERDRIVE, OverdriveCard } from './room-cards.tsx';

const Benchmark = lazy(async () => (await import('./horde/benchmark.tsx')).Benchmark);

const SIDE_TARGETS = {
  editor: 'Level editor',
  ranking: 'Ranking',
  help: 'Help',
  settings: 'Settings',
};

/** An entry for each mode. */
function waysToPlay(shell: Shell, openHorde: () => void): MenuEntry[] {
  const { campaign, puzzles, overdrive } = shell.levels;
  /** An action that starts a mode at its first level, or offers its saved run. */
  const start = (mode: string) => (): void => shell.choose({ mode });
  return [
    { label: 'Campaign', hint: `${campaign.length} rooms`, action: () => shell.choose() },
    { label: 'Descent', hint: 'A run with upgrades', action: start('descent') },
    { label: 'Daily', hint: "Today's Descent", action: start('daily') },
    { label: 'Puzzles', hint: `${puzzles.length} to solve`, action: () => shell.pick('puzzles') },
    { label: 'Overdrive', hint: `${overdrive.length} wild rooms`, action: start(OVERDRIVE) },
    { label: 'Endless', hint: 'The Hunter waits', action: start('endless') },
    { label: 'Horde', hint: 'Up to a million', action: openHorde },
  ];
}

interface HordeProps {
  shell: Shell;
  /** Closes the dialog. */
  close(this: void): void;
}

/** An entry for each size of horde. */
function hordeEntries({ shell, close }: HordeProps, hasPieces: boolean): MenuEntry[] {
  return HORDE_SIZES.map((robots) => ({
    label: `${formatNumber(robots)} robots`,
    hint: fieldOf(robots),
    action: () => {
      close();
      shell.choose(hordeRequest(robots, hasPieces));
    },
  }));
}

/** The benchmark takes the list's place while it runs. */
function HordeDialog(props: HordeProps): JSX.Element {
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
    <Dialog title="Horde" onClose={props.close}>
      <p>The same rules on one huge field, with each system timed as you play.</p>
      {measuring ? (
        <Benchmark />
      ) : (
        <Menu entries={[...hordeEntries(props, hasPieces), field, measure]} />
      )}
    </Dialog>
  );
}

/** Every mode, beside the rooms that can be started at. */
export function MazeMenu({ shell }: { shell: Shell }): JSX.Element {
  const [hordeOpen, setHordeOpen] = useState(false);
  const modes = waysToPlay(shell, () => setHordeOpen(true));
  const words = { title: 'Voltmaze', tagline: 'The robots move only when you do.' };
  return (
    <>
      <GameMenu {...words} entries={menuEntries(shell, modes, { home: 'Home' })}>
        <CampaignCard shell={shell} />
        <OverdriveCard shell={shell} />
        <SideButtons entries={shellEntries(shell, SIDE_TARGETS)} />
      </GameMenu>
      {hordeOpen && <HordeDialog shell={shell} close={() => setHordeOpen(false)} />}
    </>
  );
}
