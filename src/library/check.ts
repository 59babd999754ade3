// The library's `check`.
import { problemsOf } from '../formats/errors.ts';
import type { Problem } from '../kernel/problems.ts';
import { solutionProblems } from '../kernel/solver/stored-solution.ts';
import { gameNamed, readLevels } from './levels.ts';
import { levelOptionsSchema, parseOptions } from './options.ts';

type Finding = Problem & { warning?: true };

/** A fault in the levels is a result. Only a fault in the options is thrown. */
export async function check(levels: unknown, given?: unknown): Promise<Finding[]> {
  const options = parseOptions(levelOptionsSchema, given);
  if (options.game !== undefined) await gameNamed(options.game);
  try {
    const { warnings } = await readLevels(levels, { ...options, furtherChecks: solutionProblems });
    return warnings.map((problem) => ({ ...problem, warning: true }));
  } catch (error) {
    return problemsOf(error);
  }
}
