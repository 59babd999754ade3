// The one word for a level of the maze, so that the HUD, the banners and the saves agree.
import type { MazeWorld } from '../rules/world.ts';

/** Endless is one maze of many rooms. */
export function levelNoun({ level }: MazeWorld): string {
  if (level.puzzle) return 'Puzzle';
  return level.endless ? 'Room' : 'Level';
}
