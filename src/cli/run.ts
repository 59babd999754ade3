// `voltmaze run`: plays levels without a browser, by given moves or by the game's bot.
import { randomInt } from 'node:crypto';
import { Option, type Command } from 'commander';
import { spelling } from '../formats/nearest.ts';
import { decodeText } from '../formats/text.ts';
import { advance, perform, switchOff } from '../kernel/actions.ts';
import { botFor } from '../kernel/autoplay.ts';
import { dailySeed, type Game } from '../kernel/game.ts';
import { LIMITS } from '../kernel/limits.ts';
import { readMoves, type Repeat } from '../kernel/moves.ts';
import { messageOf } from '../kernel/problems.ts';
import { MAX_SEED } from '../kernel/random.ts';
import { record } from '../kernel/recording.ts';
import { missingLevel, startRun, type Run } from '../kernel/run.ts';
import { readBytes } from '../server/disk.ts';
import { chooseLevels, type Choice } from './choose-levels.ts';
import { wholeNumberFrom, withDisplay, withHints, wordList } from './options.ts';
import {
  deliver,
  outputClosed,
  printEnd,
  printError,
  printState,
  printWarnings,
  type Display,
} from './output.ts';

interface RunOptions extends Display {
  seed?: number;
  moves?: string;
  bot?: boolean;
  maxTicks: number;
  off?: string[];
  level: number;
  record?: string;
}

/** The moves of `game` that `command` was given, in its option or on standard input. */
async function givenMoves(game: Game, command: Command): Promise<Repeat[]> {
  const { moves = '' } = command.opts<RunOptions>();
  const text = moves === '-' ? await decodeText(await readBytes('-')) : moves;
  try {
    return readMoves(game, text);
  } catch (error) {
    return command.error(`error: --moves: ${messageOf(error)}`);
  }
}

/** The systems of `game` that `command` was told to switch off. */
function givenOff(game: Game, command: Command): string[] {
  const names = game.systems.map(({ name }) => name);
  return (command.opts<RunOptions>().off ?? []).map(
    (word) =>
      spelling(word, names) ??
      command.error(`error: --off: ${game.id} has no system "${word}"; it has ${names.join(', ')}`),
  );
}

/** A seed for `choice` where none was given: the day's for a daily mode, else a random one. Prints it. */
function announcedSeed({ game, mode }: Choice): number {
  const daily = game.modes.some(({ id, daily }) => id === mode && daily);
  const seed = daily ? dailySeed(new Date().toISOString()) : randomInt(MAX_SEED + 1);
  printError(`seed ${seed}`);
  return seed;
}

/** The run of `choice` at tick 0, from the seed and the level that `command` was given. */
function openRun(choice: Choice, command: Command): Run {
  const { game, mode, levels } = choice;
  const { level: start, seed = announcedSeed(choice) } = command.opts<RunOptions>();
  const run = startRun(game, { mode, levels, seed, start });
  const missing = missingLevel(run);
  if (missing) command.error(`error: --level: ${missing}`);
  return run;
}

/** For each of `moves` in turn, a function that gives it. */
function* scripted(moves: readonly Repeat[]): Generator<() => string> {
  for (const { move, count } of moves) for (let made = 0; made < count; made++) yield () => move;
}

/** For each of `ticks`, a function that gives the bot's move in `run`. */
function* automatic(run: Run, ticks: number): Generator<() => string> {
  const choose = botFor(run);
  for (let made = 0; made < ticks; made++) yield choose;
}

/** Plays `turns` in `run` until they or the game end, tracing it if `options` say so. */
async function play(run: Run, turns: Iterable<() => string>, options: RunOptions): Promise<void> {
  if (options.trace) await printState(run);
  for (const choose of turns) {
    if (run.world.status !== 'playing') {
      if (!advance(run)) return;
      if (options.trace) await printState(run);
    }
    perform(run, choose());
    if (options.trace) await printState(run);
    if (outputClosed() && !options.record) return;
  }
}

/** Runs `target` with the `options` of `command`. */
async function runAction(target: string, options: RunOptions, command: Command): Promise<void> {
  const choice = await chooseLevels(target, command);
  const moves = await givenMoves(choice.game, command);
  const off = givenOff(choice.game, command);
  printWarnings(choice.warnings);
  const run = openRun(choice, command);
  switchOff(run, off);
  await play(run, options.bot ? automatic(run, options.maxTicks) : scripted(moves), options);
  if (options.record) await deliver(options.record, JSON.stringify(record(run)));
  if (options.record !== '-') await printEnd(run, options);
}

/** Adds `run` to `program`. */
// oxlint-disable-next-line max-lines-per-function -- one list of options
export function addRunCommand(program: Command): void {
  const command = program
    .command('run')
    .description('play without a browser, then draw the board and a summary')
    .argument('<level>', "a level file, a pack, a folder of levels, or a game's name")
    .option('--seed <n>', 'fixes all chance (default: random)', wholeNumberFrom(0, MAX_SEED))
    .option('--moves <moves>', 'one a tick, as in "right*3 fire wait"; - reads standard input')
    .addOption(new Option('--bot', "let the game's autoplayer move").conflicts('moves'))
    .option('--max-ticks <n>', 'where the bot stops', wholeNumberFrom(0, LIMITS.ticks), 100_000)
    .option('--off <systems>', 'switch systems off, as in robot-move,scoring', wordList)
    .option('--mode <mode>', "with a game's name: which of its modes to play")
    .option('--level <n>', 'the level to start on', wholeNumberFrom(1, LIMITS.amount), 1)
    .option('--record <file>', 'write a recording; - prints it in place of the board')
    .action(runAction);
  withHints(withDisplay(command));
}
