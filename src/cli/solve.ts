// `voltmaze solve`: finds a shortest win for each level, or proves that there is none.
import { Option, type Command } from 'commander';
import { levelName } from '../formats/json-values.ts';
import type { Game, LevelFile } from '../kernel/game.ts';
import { complete } from '../kernel/job.ts';
import { formatCount, formatNumber } from '../kernel/limits.ts';
import { solverRefusal, solve, type Solution } from '../kernel/solver/solve.ts';
import { DEFAULT_MAX_STATES } from '../kernel/solver/state-space.ts';
import { chooseLevels } from './choose-levels.ts';
import { wholeNumberFrom, withHints } from './options.ts';
import {
  oneLine,
  outputClosed,
  printJson,
  printProblems,
  printText,
  printWarnings,
} from './output.ts';
import { showStatus } from './progress.ts';

interface Options {
  json?: boolean;
  maxStates: number;
}

const MOST_STATES = 1e9;

const PROGRESS_EVERY_MS = 100;

/** A search's end is unknown, so it shows a count of states, and only on a terminal. */
function progressLine(place: number, maxStates: number): (share: number) => void {
  let shownAt = performance.now();
  return (share) => {
    if (performance.now() < shownAt + PROGRESS_EVERY_MS) return;
    shownAt = performance.now();
    showStatus(`solving level ${place}: ${formatNumber(Math.round(share * maxStates))} states`);
  };
}

/** A result in words. */
function describe(solution: Solution, maxStates: number): string {
  const states = formatCount(solution.states, 'state');
  if (solution.result === 'solved') {
    return `solvable in ${formatCount(solution.turns, 'turn')} (${states} searched)\n  ${solution.moves}`;
  }
  if (solution.result === 'unsolvable') return `cannot be won (proved with ${states})`;
  const limit =
    solution.states < maxStates ? 'at its limit of memory' : 'which --max-states can raise';
  return `unknown: the search stopped after ${states}, ${limit}`;
}

/** Prints the result. `place` counts from 1 in the campaign. */
function solveLevel(game: Game, file: LevelFile, place: number, options: Options): Promise<void> {
  const { json, maxStates } = options;
  const name = levelName(file, `Level ${place}`);
  const job = solve(game, { file, place, maxStates });
  const solution = complete(job, progressLine(place, maxStates));
  showStatus();
  if (json) return printJson({ name, ...solution });
  return printText(`${oneLine(name)}: ${describe(solution, maxStates)}`);
}

/** A level with chance in it is refused, and the rest go on. */
async function solveAll(target: string, options: Options, command: Command): Promise<void> {
  const { game, levels, warnings } = await chooseLevels(target, command);
  printWarnings(warnings);
  for (const [index, file] of levels.entries()) {
    if (outputClosed()) return;
    const [problem] = solverRefusal(game, file, index + 1)?.problems ?? [];
    const place = levels.length > 1 ? `${target}: level ${index + 1}` : target;
    if (problem) printProblems([{ file: place, message: problem.message }]);
    if (problem) process.exitCode = 1;
    else await solveLevel(game, file, index + 1, options);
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
    .option('--json', 'print one JSON object a level')
    .addOption(maxStatesOption)
    .action(solveAll);
}
