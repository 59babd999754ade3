// The library's `solve`.
import { levelName } from '../formats/json-values.ts';
import { complete } from '../kernel/job.ts';
import { InputError } from '../kernel/problems.ts';
import { explain } from '../kernel/solver/explain.ts';
import { solverRefusal, solve as solveLevel, type Solution } from '../kernel/solver/solve.ts';
import { readLevels } from './levels.ts';
import { parseOptions, solveOptionsSchema } from './options.ts';

type NamedSolution = Solution & { name: string };

/** Refuses levels with chance in them before it spends time on any other. */
export async function solve(given: unknown, givenOptions?: unknown): Promise<NamedSolution[]> {
  const parsed = parseOptions(solveOptionsSchema, givenOptions);
  const { maxStates, any, explain: explains, ...options } = parsed;
  const { game, levels } = await readLevels(given, options);
  const problems = levels.flatMap((level, index) => {
    const found = solverRefusal(game, level, index + 1)?.problems ?? [];
    return found.map((problem) => ({ ...problem, file: `level ${index + 1}` }));
  });
  if (problems.length > 0) throw new InputError(problems);
  const search = explains ? explain : solveLevel;
  return levels.map((file, index) => ({
    name: levelName(file, `Level ${index + 1}`),
    ...complete<Solution>(search(game, { file, place: index + 1, maxStates, any })),
  }));
}
