// `voltmaze run`: plays levels without a browser, once or on many seeds.
import { randomInt } from 'node:crypto';
import { Option, type Command } from 'commander';
import { isDaily, openDays } from '../formats/leaderboard.ts';
import { matchName } from '../formats/nearest.ts';
import { switchOff } from '../kernel/actions.ts';
import type { Game } from '../kernel/game.ts';
import { formatNumber, LIMITS } from '../kernel/limits.ts';
import { MAX_SEED } from '../kernel/random.ts';
import { record } from '../kernel/recording.ts';
import { missingLevel, startRun, type Run } from '../kernel/run.ts';
import { chooseLevels, type Choice } from './choose-levels.ts';
import { playSeeds, type SeedRange } from './many-seeds.ts';
import { requireMemory } from './memory.ts';
import { MovesError } from './move-input.ts';
import { openMoveSource, playMoves, type MoveSource, type PlayOptions } from './move-source.ts';
import { wholeNumberFrom, withDisplay, withHints, wordList } from './options.ts';
import { writeOutput, printEnd, printError, printWarnings } from './output.ts';
import { exitSoon } from './player-module.ts';

interface RunOptions extends PlayOptions {
  seed?: number;
  seeds?: number;
  off?: string[];
  level: number;
}

const MAX_GAMES = 1_000_000;

/** The proper names of the systems in `--off`. */
function systemsOff(game: Game, command: Command): string[] {
  const names = game.systems.map(({ name }) => name);
  return (command.opts<RunOptions>().off ?? []).map(
    (word) =>
      matchName(word, names) ??
      command.error(`error: --off: ${game.id} has no system "${word}"; it has ${names.join(', ')}`),
  );
}

/** For a run with no `--seed`: the day's in a daily mode, else a random one. Prints it. */
function announcedSeed({ game, mode }: Choice): number {
  const seed = isDaily(game, mode) ? openDays()[0] : randomInt(MAX_SEED + 1);
  printError(`seed ${seed}`);
  return seed;
}

/** Checks the options that go with `--seeds`. */
function seedRange(count: number, command: Command): SeedRange {
  const { seed: first = 1, moves, bot, player } = command.opts<RunOptions>();
  if (moves === undefined && player === undefined && !bot) {
    command.error('error: --seeds needs someone to play: give --player, --bot or --moves');
  }
  if (first + count - 1 > MAX_SEED) {
    command.error(`error: --seeds: the last seed would be over ${formatNumber(MAX_SEED)}`);
  }
  return { first, count };
}

/** A run at tick 0 of `--level`, with the systems in `--off` switched off. */
function openRun(choice: Choice, command: Command, seed?: number): Run {
  const { game, mode, levels } = choice;
  const off = systemsOff(game, command);
  const start = command.opts<RunOptions>().level;
  const run = startRun(game, { mode, levels, seed: seed ?? announcedSeed(choice), start });
  const missing = missingLevel(run);
  if (missing) command.error(`error: --level: ${missing}`);
  switchOff(run, off);
  return run;
}

/** Writes `--record`'s file even if a player fails half way, so that the failure can be watched. */
async function playOnce(run: Run, source: MoveSource, options: RunOptions): Promise<void> {
  try {
    await playMoves(run, source, options);
  } finally {
    if (options.record) await writeOutput(options.record, JSON.stringify(record(run)));
  }
  if (options.record !== '-') await printEnd(run, options);
}

/** Throws an InputError or a MovesError. */
async function runLevels(target: string, options: RunOptions, command: Command): Promise<void> {
  const range = options.seeds && seedRange(options.seeds, command);
  const choice = await chooseLevels(target, command);
  const source = await openMoveSource(choice.game, options);
  printWarnings(choice.warnings);
  requireMemory(choice.game, choice.levels, options.json ?? options.trace);
  if (!range) return playOnce(openRun(choice, command, options.seed), source, options);
  /** Plays one of many games to its end. */
  const playGame = async (seed: number): Promise<Run> => {
    const run = openRun(choice, command, seed);
    await playMoves(run, source, options);
    return run;
  };
  await playSeeds(range, playGame, options);
}

/** Reports a wrong move in `--moves` as a bad command line. */
async function runAction(target: string, options: RunOptions, command: Command): Promise<void> {
  try {
    await runLevels(target, options, command);
  } catch (error) {
    if (error instanceof MovesError) command.error(`error: --moves: ${error.message}`);
    throw error;
  } finally {
    if (options.player) exitSoon();
  }
}

const botOption = new Option('--bot', "let the game's autoplayer move").conflicts('moves');
const playerOption = new Option(
  '--player <file>',
  'let a JavaScript module of yours move',
).conflicts(['moves', 'bot']);
const seedsOption = new Option(
  '--seeds <n>',
  'play n games, from --seed (default: 1) up, and sum them up',
)
  .argParser(wholeNumberFrom(1, MAX_GAMES))
  .conflicts(['trace', 'record']);

/** Of `--moves`, `--bot` and `--player`, at most one may be given. */
// oxlint-disable-next-line max-lines-per-function -- one list of options
export function addRunCommand(program: Command): void {
  const command = program
    .command('run')
    .description('play without a browser, then draw the board and a summary')
    .argument('<level>', "a level file, a pack, a folder of levels, or a game's name")
    .option('--seed <n>', 'fixes all chance (default: random)', wholeNumberFrom(0, MAX_SEED))
    .addOption(seedsOption)
    .option('--moves <moves>', 'one a tick, as in "right*3 fire wait"; - reads standard input')
    .addOption(botOption)
    .addOption(playerOption)
    .option(
      '--max-ticks <n>',
      'where a bot or a player stops',
      wholeNumberFrom(0, LIMITS.ticks),
      100_000,
    )
    .option('--off <systems>', 'switch systems off, as in robot-move,scoring', wordList)
    .option('--mode <mode>', "with a game's name: which of its modes to play")
    .option('--level <n>', 'the level to start on', wholeNumberFrom(1, LIMITS.amount), 1)
    .option('--record <file>', 'write a recording; - prints it in place of the board')
    .action(runAction);
  withHints(withDisplay(command));
}
