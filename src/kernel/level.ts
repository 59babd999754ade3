// Checking level files against their game, wherever they come from.
import type { Game, LevelFile } from './game.ts';
import { InputError, type Problem } from './problems.ts';

/** The schema's complaints, or if it has none the game's own. `place` counts from 1 in the campaign. */
export function levelProblems(game: Game, file: unknown, place = 1): Problem[] {
  const parsed = game.schema.safeParse(file);
  if (parsed.success) return game.check(parsed.data, place);
  return parsed.error.issues.map(({ path, message }) => ({ path, message }));
}

/** What is probably a mistake in a level that has no problems. */
export function levelWarnings(game: Game, file: LevelFile): Problem[] {
  return game.warnings?.(game.schema.parse(file)) ?? [];
}

/** Throws an InputError, with every problem, unless all the levels are playable. */
export function checkLevels(game: Game, files: readonly LevelFile[]): void {
  const problems = files.flatMap((file, index) =>
    levelProblems(game, file, index + 1).map((found) => ({ ...found, file: `level ${index + 1}` })),
  );
  if (problems.length > 0) throw new InputError(problems);
}
