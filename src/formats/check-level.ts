// What a game finds wrong with a level that has been read.
import type { Game, LevelFile } from '../kernel/game.ts';
import { levelProblems } from '../kernel/level.ts';
import type { Problem } from '../kernel/problems.ts';
import type { ReadOptions } from './reading.ts';

/** What keeps a level from being played; if nothing does, what `furtherChecks` finds. */
export function problemsIn(game: Game, file: LevelFile, options: ReadOptions): Problem[] {
  const problems = levelProblems(game, file, options.place);
  return problems.length > 0
    ? problems
    : (options.furtherChecks?.(game, file, options.place) ?? []);
}
