// `voltmaze check`: reports every problem in each level.
import path from 'node:path';
import { Option, type Command } from 'commander';
import { problemsOf } from '../formats/errors.ts';
import type { Hints } from '../formats/reading.ts';
import { catalogue } from '../games/rules.ts';
import { DEFAULT_SEEDS, MOST_SEEDS } from '../kernel/playtest.ts';
import { describeProblem } from '../kernel/problems.ts';
import { solutionProblems as furtherChecks } from '../kernel/solver/stored-solution.ts';
import { LEVELS_DIR, readLevelPath } from '../server/shipped.ts';
import { gameIdOf } from './choose-levels.ts';
import { wholeNumberFrom, withHints } from './options.ts';
import { printError, printText, printWarnings } from './output.ts';
import { printPlaytests } from './playtest.ts';

interface Options extends Hints {
  playtest?: boolean;
  seeds?: number;
}

/** A game's id stands for the files and folders of all its modes. */
async function pathsOf(target: string): Promise<string[]> {
  const id = await gameIdOf(target);
  if (!id) return [target];
  const { modes } = await catalogue[id]();
  return [...new Set(modes.map((mode) => path.join(LEVELS_DIR, mode.path)))];
}

/** A bad file sets the exit status, and does not stop the files after it. */
async function checkPath(target: string, { playtest, seeds, ...hints }: Options): Promise<void> {
  try {
    const campaign = await readLevelPath(target, catalogue, { ...hints, furtherChecks });
    const { game, levels, warnings } = campaign;
    printWarnings(warnings);
    const noun = levels.length > 1 ? 'levels' : 'level';
    await printText(`${target}: ok, ${levels.length} ${game.id} ${noun}`);
    if (playtest) await printPlaytests(campaign, seeds);
  } catch (error) {
    printError(problemsOf(error).map(describeProblem).join('\n'));
    process.exitCode = 1;
  }
}

const seedsOption = new Option('--seeds <n>', `the seeds of a playtest (default: ${DEFAULT_SEEDS})`)
  .argParser(wholeNumberFrom(1, MOST_SEEDS))
  .implies({ playtest: true });

/** Giving `--seeds` is enough to ask for a playtest. */
export function addCheckCommand(program: Command): void {
  withHints(program.command('check'))
    .description('report every problem in each level')
    .argument('<level...>', "level files, folders of them, or games' names")
    .option('--playtest', 'have the bot and a careless player play each level on many seeds')
    .addOption(seedsOption)
    .action(async (targets: string[], options: Options) => {
      for (const target of targets) {
        for (const each of await pathsOf(target)) await checkPath(each, options);
      }
    });
}
