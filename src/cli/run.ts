// `voltmaze run`: plays levels without a browser, once or on many seeds.
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { constants } from 'node:os';
import { Option, type Command } from 'commander';
import { isDaily, openDays } from '../formats/leaderboard.ts';
import { matchName } from '../formats/nearest.ts';
import { switchOff } from '../kernel/actions.ts';
import type { Game } from '../kernel/game.ts';
import { MAX_SEED } from '../kernel/random.ts';
import { record } from '../kernel/recording.ts';
import type { Run } from '../kernel/run.ts';
import { chooseLevels, type Choice } from './choose-levels.ts';
import { openRun, planOf, seedsFrom, seedsOption, withGameOptions } from './game-options.ts';
import type { GameOptions } from './game-options.ts';
import { sumUpGames } from './many-seeds.ts';
import { requireMemory } from './memory.ts';
import { MovesError } from './move-input.ts';
import { openMoveSource, playMoves } from './move-source.ts';
import { playerOption, withDisplay, wordList } from './options.ts';
import { writeOutput, printEnd, printError, printWarnings } from './output.ts';
import { playOverPipe, type PipeOptions } from './pipe.ts';
import { exitSoon } from './player-module.ts';
import { resultOf, type GameResult } from './player-tasks.ts';
import { onAllCores } from './pool.ts';

interface RunOptions extends GameOptions, PipeOptions {
  seeds?: number;
  off?: string[];
}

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

/** A run at tick 0 of `--level`, with the systems in `--off` switched off. */
function openSwitchedRun(choice: Choice, command: Command, seed?: number): Run {
  const off = systemsOff(choice.game, command);
  const run = openRun(choice, command, seed ?? announcedSeed(choice));
  switchOff(run, off);
  return run;
}

/** Takes over Ctrl+C and a request to end. The signal's reason is the exit status that they call for. */
function interruption(): AbortSignal {
  const stop = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM'] as const) {
    process.on(name, () => stop.abort(128 + constants.signals[name]));
  }
  return stop.signal;
}

/** Writes the recording however play ends, by a failure or Ctrl+C too, so that it can be watched. */
async function playRecorded(
  file: string,
  currentRun: () => Run,
  play: (signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const signal = interruption();
  try {
    await Promise.race([once(signal, 'abort'), play(signal)]);
  } finally {
    await writeOutput(file, JSON.stringify(record(currentRun())));
    if (signal.aborted) process.exit(signal.reason as number);
  }
}

/** Whether a program answers each state as it comes. */
function isPipe({ moves, trace }: RunOptions): boolean {
  return moves === '-' && trace === true;
}

/** Plays one game, or over a pipe as many as are asked for. The last is the one recorded. */
async function playOnce(choice: Choice, options: RunOptions, command: Command): Promise<void> {
  const source = isPipe(options) ? undefined : await openMoveSource(choice.game, options);
  let run = openSwitchedRun(choice, command, options.seed);
  /** Starts the game again on another seed. */
  const restart = (seed: number): Run => (run = openSwitchedRun(choice, command, seed));
  /** Plays until the end, or until the signal is aborted. */
  const play = (signal?: AbortSignal): Promise<void> =>
    source
      ? playMoves(run, source, { ...options, signal })
      : playOverPipe(run, restart, { ...options, signal });
  await (options.record ? playRecorded(options.record, () => run, play) : play());
  if (options.record !== '-') await printEnd(run, options);
}

/** One game after another, in this process, so that a module can learn from each for the next. */
async function* gamesInTurn(
  choice: Choice,
  seeds: number[],
  command: Command,
): AsyncGenerator<GameResult> {
  const options = command.opts<RunOptions>();
  const source = await openMoveSource(choice.game, options);
  for (const seed of seeds) {
    const run = openSwitchedRun(choice, command, seed);
    await playMoves(run, source, options);
    yield resultOf(run, options.json);
  }
}

/** The games of the built-in bot, on all cores. */
function botGames(choice: Choice, seeds: number[], command: Command): AsyncIterable<GameResult> {
  const { maxTicks, json } = command.opts<RunOptions>();
  const { off } = openSwitchedRun(choice, command, seeds[0]);
  const common = { game: choice.game.id, off, maxTicks, withState: json };
  return onAllCores(seeds, (worker, seed) =>
    worker.run('playGame', { ...common, plan: planOf(choice, command, seed) }),
  );
}

/** Ends the command if an option lacks another that it needs. */
function checkCompanions(options: RunOptions, command: Command): void {
  const { seeds, moves, bot, player, waitForReset } = options;
  if (seeds && moves === undefined && player === undefined && !bot) {
    command.error('error: --seeds needs someone to play: give --player, --bot or --moves');
  }
  if (waitForReset && !isPipe(options)) {
    command.error('error: --wait-for-reset is for a pipe: give --moves - and --trace');
  }
}

/** Throws an InputError or a MovesError. */
async function runLevels(target: string, options: RunOptions, command: Command): Promise<void> {
  checkCompanions(options, command);
  const seeds = options.seeds && seedsFrom(options.seeds, command);
  const choice = await chooseLevels(target, command);
  printWarnings(choice.warnings);
  requireMemory(choice.game, choice.levels, options.json ?? options.trace);
  if (!seeds) return playOnce(choice, options, command);
  const games = (options.bot ? botGames : gamesInTurn)(choice, seeds, command);
  await sumUpGames(games, seeds.length, options);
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
const SEEDS_HELP = 'play n games, from --seed (default: 1) up, and sum them up';

/** Of `--moves`, `--bot` and `--player`, at most one may be given. */
export function addRunCommand(program: Command): void {
  const command = program
    .command('run')
    .description('play without a browser, then draw the board and a summary')
    .argument('<level>', "a level file, a pack, a folder of levels, or a game's name")
    .option('--moves <moves>', 'one a tick, as in "right*3 fire wait"; - reads standard input')
    .addOption(botOption)
    .addOption(playerOption().conflicts(['moves', 'bot']))
    .addOption(seedsOption(SEEDS_HELP).conflicts(['trace', 'record']))
    .option('--off <systems>', 'switch systems off, as in robot-move,scoring', wordList)
    .option('--record <file>', 'write a recording; - prints it in place of the board')
    .option('--wait-for-reset', 'over a pipe: when a game ends, wait for "reset SEED"')
    .action(runAction);
  withGameOptions(withDisplay(command), 'fixes all chance (default: random)');
}
