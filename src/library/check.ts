// The library's `check`.
import { problemsOf } from '../formats/errors.ts';
import { createWinCheck } from '../formats/win-check.ts';
import { formatCount } from '../kernel/limits.ts';
import type { Problem } from '../kernel/problems.ts';
import { gameNamed, readLevels } from './levels.ts';
import { levelOptionsSchema, parseOptions } from './options.ts';

type Finding = Problem & { warning?: true };

/** Says that the puzzle at `place` may or may not be winnable. */
function unprovedWarning([place, states]: [number, number]): Problem {
  const budget = formatCount(states, 'state');
  return { message: `level ${place} is left unproved: no win was found in ${budget}` };
}

/** A fault in the levels is a result. Only a fault in the options is thrown. */
export async function check(levels: unknown, given?: unknown): Promise<Finding[]> {
  const options = parseOptions(levelOptionsSchema, given);
  if (options.game !== undefined) await gameNamed(options.game);
  try {
    const { furtherChecks, unproved } = createWinCheck();
    const { warnings } = await readLevels(levels, { ...options, furtherChecks });
    return [...warnings, ...[...unproved].map(unprovedWarning)].map((problem) => ({
      ...problem,
      warning: true,
    }));
  } catch (error) {
    return problemsOf(error);
  }
}
