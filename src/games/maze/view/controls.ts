// The maze's controls and options.
import { headingControls, type Control } from '../../../platform/input/controls.ts';
import { turnMoves } from '../rules/moves.ts';
import { USE } from '../rules/upgrades/list.ts';
import type { MazeWorld } from '../rules/world.ts';

export const FORESIGHT = 'maze-foresight';
export const NO_ARROWS = 'maze-no-arrows';
export const GUARD = 'maze-guard';

export const OPTIONS = [
  { id: FORESIGHT, label: 'Foresight: show the chance of being hit' },
  { id: NO_ARROWS, label: "Hide the next turn's arrows in Descent and the first puzzles" },
  { id: GUARD, label: 'Guard against slips: a step into a wall or a pit needs two presses' },
];

/** Those that play a turn come first, and each has its move's name. */
export const CONTROLS: readonly Control[] = [
  ...headingControls({ repeats: true }),
  { id: 'fire', label: 'Fire', keys: ['Space'], buttons: [0], touch: true, repeats: true },
  { id: 'wait', label: 'Wait', keys: ['Enter'], buttons: [1], touch: true, repeats: true },
  { id: USE, label: 'Use', keys: ['KeyE'], byLetter: true, buttons: [5], touch: true },
  { id: 'foresight', label: 'Foresight', keys: ['KeyF'], byLetter: true, buttons: [2] },
  { id: 'hint', label: 'Hint', keys: ['KeyH'], byLetter: true, buttons: [3] },
  { id: 'look', label: 'Look at the next kind of piece', keys: ['KeyL'], byLetter: true },
  { id: 'restart', label: 'Restart a puzzle', keys: ['KeyR'], byLetter: true, buttons: [10, 11] },
  { id: 'zoom-in', label: 'Zoom in (large boards)', keys: ['Equal'], buttons: [5], repeats: true },
  {
    id: 'zoom-out',
    label: 'Zoom out (large boards)',
    keys: ['Minus'],
    buttons: [4],
    repeats: true,
  },
];

const WITHOUT_USE = CONTROLS.filter(({ id }) => id !== USE);

/** Use counts only for a player with an ability. It then takes the gamepad's button from the zoom. */
export function controlsIn({ level }: MazeWorld): readonly Control[] {
  return turnMoves(level).includes(USE) ? CONTROLS : WITHOUT_USE;
}
