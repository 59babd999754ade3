// `voltmaze compare`: has several bots play the same seeds, on all cores.
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { Option, type Command } from 'commander';
import { formatCount } from '../kernel/limits.ts';
import { record } from '../kernel/recording.ts';
import { seek } from '../kernel/seek.ts';
import { throwFileError } from '../server/disk.ts';
import { chooseLevels, type Choice } from './choose-levels.ts';
import { comparisonTable, compareGames, reportOn } from './compare-report.ts';
import type { BotReport, GameSummary } from './compare-report.ts';
import { openRun, planOf, seedsFrom, seedsOption, withGameOptions } from './game-options.ts';
import type { GameOptions } from './game-options.ts';
import { requireMemory } from './memory.ts';
import { wholeNumberFrom } from './options.ts';
import { printError, printJson, printText, printWarnings } from './output.ts';
import { tableLines, writeOutput } from './output.ts';
import { findPlayerModule } from './player-module.ts';
import { onAllCores } from './pool.ts';
import { createProgressMeter, showStatus } from './progress.ts';
import { playTimedGame, unplayedGame, type TimedGame } from './timed-game.ts';

interface Options extends GameOptions {
  seeds: number;
  moveMs: number;
  json?: boolean;
  record?: string;
}

/** What all the bots play. */
interface Contest {
  choice: Choice;
  seeds: number[];
  command: Command;
}

/** The name that stands for the game's own bot. */
const BUILT_IN = 'bot';

const DAY_MS = 86_400_000;

/** A bot's games, in the seeds' order. Its workers are its own, so no other bot's code can touch it. */
function playAllSeeds(bot: string, { choice, seeds, command }: Contest): AsyncIterable<TimedGame> {
  const { maxTicks, moveMs, level } = command.opts<Options>();
  const file = bot === BUILT_IN ? undefined : bot;
  const common = { game: choice.game.id, file, maxTicks, moveMs };
  let loadFailure: string | undefined;
  return onAllCores(seeds, async (worker, seed) => {
    if (loadFailure) return { ...unplayedGame(seed, level), failure: loadFailure };
    const plan = planOf(choice, command, seed);
    const game = await playTimedGame(worker, bot, { ...common, plan });
    if (game.phase === 'load') loadFailure = game.failure;
    return game;
  });
}

/** Plays a bot's games, showing progress and each failure. Gives them all, and the worst with its moves. */
async function playBot(bot: string, contest: Contest): Promise<[GameSummary[], TimedGame]> {
  const meter = createProgressMeter(`playing ${bot}`);
  const games: GameSummary[] = [];
  let worst: TimedGame | undefined;
  meter(0);
  for await (const game of playAllSeeds(bot, contest)) {
    const { log: _log, ...summary } = game;
    showStatus();
    if (game.failure && game.failure !== games.at(-1)?.failure) printError(game.failure);
    if (!worst || compareGames(game, worst) < 0) worst = game;
    meter(games.push(summary) / contest.seeds.length);
  }
  showStatus();
  return [games, worst!];
}

/** Writes the game as a recording, such as `2-simple-bot.json` for the second bot. */
async function keepGame(
  file: string,
  { outcome, log }: TimedGame,
  contest: Contest,
): Promise<void> {
  const run = openRun(contest.choice, contest.command, outcome.seed);
  run.assists.add('bot');
  run.log = log;
  seek(run, log.length);
  await writeOutput(file, JSON.stringify(record(run)));
}

/** Plays the bots in turn. With `--json`, each one's report is printed as soon as it is known. */
async function reportsOf(bots: string[], contest: Contest): Promise<BotReport[]> {
  const { json, record: folder } = contest.command.opts<Options>();
  const reports: BotReport[] = [];
  let first: GameSummary[] | undefined;
  for (const [index, bot] of bots.entries()) {
    const [games, worst] = await playBot(bot, contest);
    const name = `${index + 1}-${path.parse(bot).name}.json`;
    if (folder) await keepGame(path.join(folder, name), worst, contest);
    reports.push(reportOn(bot, games, first));
    first ??= games;
    if (json) await printJson(reports.at(-1));
  }
  return reports;
}

/** Finds every fault of the command line before a game is played. Throws an InputError. */
async function openContest(target: string, bots: string[], command: Command): Promise<Contest> {
  const { seeds: count, record: folder } = command.opts<Options>();
  const seeds = seedsFrom(count, command);
  const choice = await chooseLevels(target, command);
  printWarnings(choice.warnings);
  requireMemory(choice.game, choice.levels, true);
  openRun(choice, command, seeds[0]);
  for (const bot of bots) if (bot !== BUILT_IN) await findPlayerModule(bot);
  if (folder)
    await mkdir(folder, { recursive: true }).catch((error) => throwFileError(folder, error));
  return { choice, seeds, command };
}

/** A bot's failures are results, and leave the exit status at 0. */
async function compare(
  target: string,
  bots: string[],
  options: Options,
  command: Command,
): Promise<void> {
  const contest = await openContest(target, bots, command);
  const reports = await reportsOf(bots, contest);
  if (options.json) return;
  const { rows, notes } = comparisonTable(reports);
  const title = `${target}, on ${formatCount(options.seeds, 'seed')} from ${contest.seeds[0]}`;
  await printText([title, ...tableLines(rows), ...notes].join('\n'));
}

const moveMsOption = new Option('--move-ms <n>', 'a longer move fails its game')
  .argParser(wholeNumberFrom(1, DAY_MS))
  .default(1000);

/** Adds `compare`. */
export function addCompareCommand(program: Command): void {
  const command = program
    .command('compare')
    .description('have bots play the same seeds, and show how they differ')
    .argument('<level>', "a level file, a pack, a folder of levels, or a game's name")
    .argument('<bot...>', `JavaScript modules, or "${BUILT_IN}" for the game's own`)
    .addOption(seedsOption('the games that each bot plays').default(100))
    .addOption(moveMsOption)
    .option('--json', 'print one JSON object a bot')
    .option('--record <dir>', "write each bot's worst game into this folder")
    .action(compare);
  withGameOptions(command, 'the first seed (default: 1)');
}
