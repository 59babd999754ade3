// Snake's main menu and its pause menu.
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import poster from '../../../../assets/snake/poster.svg';
import { notify } from '../../../platform/notices.ts';
import { GameMenu, shellEntries, SIDE_TARGETS, SideButtons } from '../../../ui/game-menu.tsx';
import type { Shell, Play } from '../../../ui/game-view.ts';
import { liveRun } from '../../../ui/live-run.ts';
import type { MenuEntry } from '../../../ui/menu.tsx';
import { boards } from '../rules/game.ts';
import type { SnakeWorld } from '../rules/world.ts';
import { downloadBackup, loadBackup } from './backup.ts';
import { BoardPicker, chosenBoard } from './board-picker.tsx';
import { dualLevel } from './dual-level.ts';
import { rounds } from './progress.ts';

/** Only the first board has these modes, so the others bring their own level. */
function start(shell: Shell, mode: 'dual' | 'auto'): void {
  const board = chosenBoard.peek();
  if (board === boards[0].id) return shell.start({ mode });
  const levels = shell.levels[board].map((file) =>
    mode === 'dual' ? dualLevel(file) : { ...file, mode },
  );
  shell.start({ mode, levels });
}

/** Loads the newest save or, with none, a backup file. */
function loadEntry(shell: Shell): MenuEntry {
  const save = shell.saves.value.at(0);
  if (save) return { label: 'LOAD', hint: save.summary, action: () => shell.resume(save) };
  return { label: 'LOAD', hint: 'From a backup file', action: () => void loadBackup(shell) };
}

/** The ranking, and those that start a game, use the chosen board. */
function mainEntries(shell: Shell): MenuEntry[] {
  const mode = chosenBoard.value;
  return [
    { label: 'SINGLE PLAY', hint: 'Eat and grow', action: () => shell.choose({ mode }) },
    { label: 'DUAL PLAY', hint: 'Two players', action: () => start(shell, 'dual') },
    { label: 'AUTO PLAY', hint: 'Watch it play', action: () => start(shell, 'auto') },
    loadEntry(shell),
    { label: 'RANKING', action: () => shell.open('ranking', mode) },
    ...shellEntries(shell, { home: 'EXIT' }),
  ];
}

/** The export is of the newest save. */
function backupEntries(shell: Shell): MenuEntry[] {
  const save = shell.saves.value.at(0);
  return [
    { label: 'Export backup', disabled: !save, action: () => void downloadBackup(shell, save!) },
    { label: 'Import backup', action: () => void loadBackup(shell) },
  ];
}

/** Coming back here starts the count of dual rounds again. */
export function SnakeMenu({ shell }: { shell: Shell }): JSX.Element {
  useEffect(() => void (rounds.value = [0, 0]), []);
  const heading = { title: 'Snake', tagline: 'Eat, grow, and keep out of your own way.', poster };
  return (
    <GameMenu {...heading} entries={mainEntries(shell)}>
      <BoardPicker shell={shell} />
      <SideButtons entries={backupEntries(shell)} />
      <SideButtons entries={shellEntries(shell, SIDE_TARGETS)} />
    </GameMenu>
  );
}

/** If saving fails the game stays, and storage says why. */
async function saveAndLeave(play: Play): Promise<void> {
  if (!(await play.save())) return;
  notify('Game saved.');
  play.quit();
}

/** Only a player's single game can be saved. */
export function pauseMenu(play: Play<SnakeWorld>): MenuEntry[] {
  const { level, status } = liveRun(play).world;
  const savable = level.mode === 'single' && status === 'playing' && play.driver === 'player';
  return [
    { label: 'RESUME', action: () => play.resume() },
    { label: 'RESTART', action: () => play.restart() },
    ...(savable ? [{ label: 'SAVE', action: () => void saveAndLeave(play) }] : []),
    { label: 'EXIT', action: () => play.quit() },
  ];
}
