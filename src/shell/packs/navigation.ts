// The ways into and out of the level picker.
import type { Plan } from '../../kernel/run.ts';
import type { Shell } from '../../ui/game-view.ts';
import { gameList } from '../game-list.ts';
import { puzzleIn } from '../puzzles/puzzle.ts';
import { screen, show, type Screen } from '../screen.ts';

export type LevelList = Pick<Plan, 'mode' | 'levels'>;

/** The screen that the picker was opened from. It is remembered through the games played meanwhile. */
let origin: Screen = { name: 'home' };

/** A pack has a picker, and so has a shipped mode of puzzles. A pack's own page has no other menu. */
export function hasPicker({ mode, levels }: LevelList): boolean {
  if (gameList.ownPage) return true;
  return levels.length > 1 && (mode === 'custom' || levels.every(puzzleIn));
}

/** Shows the picker, with the focus on the first unsolved level from the number `from` on. */
export function showPicker(shell: Shell, { mode, levels }: LevelList, from?: number): void {
  const now = screen.peek();
  if (now.name === 'home' || now.name === 'menu') origin = now;
  show({ name: 'picker', shell, mode, levels, from });
}

/** Goes back to the home screen or the game's menu. */
export function leavePicker(): void {
  if (!gameList.ownPage) show(origin);
}
