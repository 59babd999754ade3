// `voltmaze solve`: finds a win for each level, on all cores, or proves that there is none.
import { Option, type Command } from 'commander';
import { levelName } from '../formats/json-values.ts';
import type { Game } from '../kernel/game.ts';
import { formatNumber } from '../kernel/limits.ts';
import type { Explanation } from '../kernel/solver/explain.ts';
import { solverRefusal, type Position, type Solution } from '../kernel/solver/solve.ts';
import { DEFAULT_MAX_STATES } from '../kernel/solver/state-space.ts';
import { chooseLevels } from './choose-levels.ts';
import { wholeNumberFrom, withHints } from './options.ts';
import { outputClosed, printJson, printProblems, printText, printWarnings } from './output.ts';
import { onAllCores, type TaskWorker } from './pool.ts';
import { showStatus } from './progress.ts';
import { describeSolution } from './solve-report.ts';

interface Options {
  json?: boolean;
  any?: boolean;
  explain?: boolean;
  maxStates: number;
}

/** What came of one level: the solver's answer, or why it takes no such level. */
type Outcome = { place: number } & ({ solution: Solution | Explanation } | { refusal: string });

const MOST_STATES = 1e9;

/** A search's end is unknown, so its progress is a count of states, and only on a terminal. */
async function solveLevel(
  worker: TaskWorker,
  game: Game,
  position: Required<Omit<Position, 'moves'>>,
  explain = false,
): Promise<Outcome> {
  const { file, place, maxStates } = position;
  const refusal = solverRefusal(game, file, place)?.problems[0].message;
  if (refusal) return { place, refusal };
  const solution = await worker.run('solve', { ...position, game: game.id, explain }, (share) =>
    showStatus(`solving level ${place}: ${formatNumber(Math.round(share * maxStates))} states`),
  );
  return { place, solution };
}

/** Prints the results in the levels' order. A level with chance in it is refused, and the rest go on. */
// oxlint-disable-next-line max-lines-per-function -- one loop, with each way to print a result
async function solveAll(target: string, options: Options, command: Command): Promise<void> {
  const { game, levels, warnings } = await chooseLevels(target, command);
  const { json, any = false, explain, maxStates } = options;
  printWarnings(warnings);
  const outcomes = onAllCores(levels, (worker, file, index) =>
    solveLevel(worker, game, { file, place: index + 1, maxStates, any }, explain),
  );
  for await (const { place, ...outcome } of outcomes) {
    const name = levelName(levels[place - 1], `Level ${place}`);
    showStatus();
    if ('refusal' in outcome) {
      printProblems([
        {
          file: levels.length > 1 ? `${target}: level ${place}` : target,
          message: outcome.refusal,
        },
      ]);
      process.exitCode = 1;
    } else if (json) await printJson({ name, ...outcome.solution });
    else await printText(describeSolution(name, outcome.solution, maxStates));
    if (outputClosed()) return;
  }
}

const maxStatesOption = new Option('--max-states <n>', 'say "unknown" after this many states')
  .argParser(wholeNumberFrom(1, MOST_STATES))
  .default(DEFAULT_MAX_STATES);

/** Only a game that has a solver can be solved. */
export function addSolveCommand(program: Command): void {
  withHints(program.command('solve'))
    .description('find a shortest win for each level that has no chance in it')
    .argument('<level>', "a level file, a folder, a pack, or a game's name")
    .option('--mode <id>', "with a game's name: which of its modes, such as puzzles")
    .option('--any', 'find any win, which is quicker, but may not be a shortest one')
    .option('--explain', 'also give the unneeded pieces, the first trap, or the nearest miss')
    .option('--json', 'print one JSON object a level')
    .addOption(maxStatesOption)
    .action(solveAll);
}
