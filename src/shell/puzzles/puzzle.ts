// Telling a puzzle from other levels, and finding the part of a run that belongs to it.
import type { LevelFile } from '../../kernel/game.ts';
import type { Action, Run } from '../../kernel/run.ts';
import { levelKey } from '../packs/level-key.ts';

/** The keys of a puzzle's file that the shell shows. */
export interface Puzzle {
  name?: string;
  author?: string;
  chapter?: string;
  hint?: string;
  par?: number;
}

/** The file must have passed its game's schema. */
export function puzzleIn(file: LevelFile): Puzzle | undefined {
  return file.puzzle === true ? file : undefined;
}

/** The file of the level that a run is on. */
export function levelFileOf({ plan, world }: Run): LevelFile {
  return plan.levels[(world.stage.number - 1) % plan.levels.length];
}

/** What its wins, hints and attempts are stored under. */
export function currentLevelKey(run: Run): string {
  return levelKey(run.game.id, levelFileOf(run));
}

/** The puzzle that a run is on, if its level is one. */
export function puzzleOf(run: Run): Puzzle | undefined {
  return puzzleIn(levelFileOf(run));
}

/** The position in a run's log at which its current level began. */
export function levelStart({ log, position }: Run): number {
  /** An advance is what begins a level. */
  const isAdvance = (action: Action): boolean =>
    typeof action === 'object' && action.type === 'advance';
  let start = position;
  while (start > 0 && !isAdvance(log[start - 1])) start--;
  return start;
}

/** The moves made in the current level; nothing if the debug overlay has switched or edited anything. */
export function uneditedMoves(run: Run): string[] | undefined {
  const actions = run.log.slice(levelStart(run), run.position);
  const fair = run.off.length === 0 && actions.every((action) => typeof action === 'string');
  return fair ? actions : undefined;
}

/** Undo stops at the start of a puzzle, so that a held key does not run back into the one before. */
export function hasMoveToUndo(run: Run): boolean {
  return run.position > (puzzleOf(run) ? levelStart(run) : 0);
}
