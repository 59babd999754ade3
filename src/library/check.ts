// The library's `check`.
import { InputError, type Problem } from '../kernel/problems.ts';
import { solutionProblems } from '../kernel/solver/stored-solution.ts';
import { gameNamed, readLevels } from './levels.ts';
import { levelOptionsSchema, parseOptions, type LevelOptions } from './options.ts';

type Finding = Problem & { warning?: true };

/** Wrong solutions, then warnings. Throws an InputError for levels that cannot be played. */
async function checkPlayable(given: unknown, options: LevelOptions): Promise<Finding[]> {
  const { game, levels, warnings } = await readLevels(given, options);
  const wrong = levels.flatMap((level, index) =>
    solutionProblems(game, level, index + 1).map((found) => ({
      ...found,
      file: `level ${index + 1}`,
    })),
  );
  return [...wrong, ...warnings.map((found): Finding => ({ ...found, warning: true }))];
}

/** A fault in the levels is a result. Only a fault in the options is thrown. */
export async function check(levels: unknown, given?: unknown): Promise<Finding[]> {
  const options = parseOptions(levelOptionsSchema, given);
  if (options.game !== undefined) await gameNamed(options.game);
  try {
    return await checkPlayable(levels, options);
  } catch (error) {
    if (error instanceof InputError) return error.problems;
    throw error;
  }
}
