// `voltmaze check`: reports every problem in each level.
import path from 'node:path';
import { Option, type Command } from 'commander';
import { problemsOf } from '../formats/errors.ts';
import type { Campaign } from '../formats/read-pack.ts';
import type { Hints } from '../formats/reading.ts';
import { CHECK_STATES, createWinCheck } from '../formats/win-check.ts';
import { catalogue } from '../games/rules.ts';
import { formatCount, formatNumber } from '../kernel/limits.ts';
import { DEFAULT_SEEDS, MOST_SEEDS } from '../kernel/playtest.ts';
import { LEVELS_DIR, readLevelPath } from '../server/shipped.ts';
import { gameIdOf } from './choose-levels.ts';
import { wholeNumberFrom, withHints } from './options.ts';
import { oneLine, printProblems, printText, printWarnings } from './output.ts';
import { printPlaytests } from './playtest.ts';
import { showStatus } from './progress.ts';

interface Options extends Hints {
  playtest?: boolean;
  seeds?: number;
  maxStates: number;
}

const MOST_LISTED = 10;

/** A game's id stands for the files and folders of all its modes. */
async function pathsOf(target: string): Promise<string[]> {
  const id = await gameIdOf(target);
  if (!id) return [target];
  const { modes } = await catalogue[id]();
  return [...new Set(modes.map((mode) => path.join(LEVELS_DIR, mode.path)))];
}

/** How many states some searches had. The later ones of a pack may have had fewer. */
function describeSearches(states: number[]): string {
  const least = Math.min(...states);
  const most = formatCount(Math.max(...states), 'state');
  return least === Math.max(...states) ? most : `${formatNumber(least)} to ${most} each`;
}

/** The line for levels in which no problem was found. */
function summaryOf({ game, levels }: Campaign, unproved: Map<number, number>): string {
  const found = `ok, ${formatCount(levels.length, `${game.id} level`)}`;
  if (unproved.size === 0) return found;
  const places = [...unproved.keys()].slice(0, MOST_LISTED).join(', ');
  const which = `${unproved.size > 1 ? 'levels' : 'level'} ${places}${unproved.size > MOST_LISTED ? ', …' : ''}`;
  const left = `${formatCount(unproved.size, 'puzzle')} left unproved (${which})`;
  return `${found}; ${left}: no win was found in ${describeSearches([...unproved.values()])}, which --max-states can raise`;
}

/** Says on a terminal which puzzle is being searched. */
function showSearch(place: number): void {
  showStatus(`searching level ${place} for a win`);
}

/** A bad file sets the exit status, and does not stop the files after it. */
async function checkPath(target: string, options: Options): Promise<void> {
  const { playtest, seeds, maxStates, ...hints } = options;
  const { furtherChecks, unproved } = createWinCheck(maxStates, showSearch);
  try {
    const reading = readLevelPath(target, catalogue, { ...hints, furtherChecks });
    const campaign = await reading.finally(showStatus);
    printWarnings(campaign.warnings);
    await printText(`${oneLine(target)}: ${summaryOf(campaign, unproved)}`);
    if (playtest) await printPlaytests(campaign, seeds);
  } catch (error) {
    printProblems(problemsOf(error));
    process.exitCode = 1;
  }
}

const seedsOption = new Option('--seeds <n>', `the seeds of a playtest (default: ${DEFAULT_SEEDS})`)
  .argParser(wholeNumberFrom(1, MOST_SEEDS))
  .implies({ playtest: true });

const maxStatesOption = new Option(
  '--max-states <n>',
  'how far to search a puzzle that has no "solution"; after 20 times that, a pack\'s others get a fiftieth',
)
  .argParser(wholeNumberFrom(1, 1e9))
  .default(CHECK_STATES);

/** Giving `--seeds` is enough to ask for a playtest. */
export function addCheckCommand(program: Command): void {
  withHints(program.command('check'))
    .description('report every problem in each level')
    .argument('<level...>', "level files, folders of them, or games' names")
    .option('--playtest', 'have the bot and a careless player play each level on many seeds')
    .addOption(seedsOption)
    .addOption(maxStatesOption)
    .action(async (targets: string[], options: Options) => {
      for (const target of targets) {
        for (const each of await pathsOf(target)) await checkPath(each, options);
      }
    });
}
