// `voltmaze solve`: finds a shortest win for each level, or proves that there is none.
import { Option, type Command } from 'commander';
import type { Game, LevelFile } from '../kernel/game.ts';
import { complete } from '../kernel/job.ts';
import { formatCount, formatNumber } from '../kernel/limits.ts';
import { describeProblem } from '../kernel/problems.ts';
import { DEFAULT_MAX_STATES, type Solution } from '../kernel/solver/search.ts';
import { refusal, solve } from '../kernel/solver/solve.ts';
import { chooseLevels } from './choose-levels.ts';
import { wholeNumberFrom, withHints } from './options.ts';
import { deliver, outputClosed, printError, printText, printWarnings } from './output.ts';

interface Options {
  json?: boolean;
  maxStates: number;
}

const MOST_STATES = 1e9;
const CLEAR_LINE = '\r\u001b[K';
const PROGRESS_EVERY_MS = 100;

/** A function that shows on a terminal how many states a search has found, given their share of the limit. */
function progressLine(place: number, maxStates: number): (share: number) => void {
  let shownAt = performance.now();
  return (share) => {
    if (!process.stderr.isTTY || performance.now() < shownAt + PROGRESS_EVERY_MS) return;
    shownAt = performance.now();
    const states = formatNumber(Math.round(share * maxStates));
    process.stderr.write(`${CLEAR_LINE}solving level ${place}: ${states} states`);
  };
}

/** A result in words. */
function describe(solution: Solution, maxStates: number): string {
  const states = formatCount(solution.states, 'state');
  if (solution.result === 'solved') {
    return `solvable in ${formatCount(solution.turns, 'turn')} (${states} searched)\n  ${solution.moves}`;
  }
  if (solution.result === 'unsolvable') return `cannot be won (every one of ${states} was tried)`;
  const limit =
    solution.states < maxStates ? 'at its limit of memory' : 'which --max-states can raise';
  return `unknown: the search stopped after ${states}, ${limit}`;
}

/** Solves level `place` of a campaign, and prints the result. */
function solveLevel(
  game: Game,
  file: LevelFile,
  place: number,
  { json, maxStates }: Options,
): Promise<void> {
  const name = typeof file.name === 'string' ? file.name : `Level ${place}`;
  const solution = complete(
    solve(game, { file, place, maxStates }),
    progressLine(place, maxStates),
  );
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  if (json) return deliver('-', JSON.stringify({ name, ...solution }));
  return printText(`${name}: ${describe(solution, maxStates)}`);
}

/** Solves each level that `target` names. One with chance in it is refused, and the rest go on. */
async function solveAll(target: string, options: Options, command: Command): Promise<void> {
  const { game, levels, warnings } = await chooseLevels(target, command);
  printWarnings(warnings);
  for (const [index, file] of levels.entries()) {
    if (outputClosed()) return;
    const [problem] = refusal(game, file, index + 1)?.problems ?? [];
    const place = levels.length > 1 ? `${target}: level ${index + 1}` : target;
    if (problem) printError(describeProblem({ file: place, message: problem.message }));
    if (problem) process.exitCode = 1;
    else await solveLevel(game, file, index + 1, options);
  }
}

const maxStatesOption = new Option('--max-states <n>', 'say "unknown" after this many states')
  .argParser(wholeNumberFrom(1, MOST_STATES))
  .default(DEFAULT_MAX_STATES);

/** Adds `solve` to `program`. */
export function addSolveCommand(program: Command): void {
  withHints(program.command('solve'))
    .description('find a shortest win for each level that has no chance in it')
    .argument('<level>', "a level file, a folder, a pack, or a game's name")
    .option('--mode <id>', "with a game's name: which of its modes, such as puzzles")
    .option('--json', 'print one JSON object a level')
    .addOption(maxStatesOption)
    .action(solveAll);
}
