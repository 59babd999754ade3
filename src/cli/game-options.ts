// The options by which `run` and `compare` say which games to play, and opening those games.
import { Option, type Command } from 'commander';
import { formatNumber, LIMITS } from '../kernel/limits.ts';
import { MAX_SEED } from '../kernel/random.ts';
import { missingLevel, startRun, type Plan, type Run } from '../kernel/run.ts';
import type { Choice } from './choose-levels.ts';
import { wholeNumberFrom, withHints } from './options.ts';

export interface GameOptions {
  seed?: number;
  level: number;
  maxTicks: number;
}

const MAX_GAMES = 1_000_000;

/** `--seeds`, with a command's own words for it. */
export function seedsOption(description: string): Option {
  return new Option('--seeds <n>', description).argParser(wholeNumberFrom(1, MAX_GAMES));
}

/** Adds the options of `GameOptions`, `--mode`, and those for reading a level. */
export function withGameOptions(command: Command, seedHelp: string): Command {
  const ticks = wholeNumberFrom(0, LIMITS.ticks);
  command
    .option('--seed <n>', seedHelp, wholeNumberFrom(0, MAX_SEED))
    .option('--mode <mode>', "with a game's name: which of its modes to play")
    .option('--level <n>', 'the level to start on', wholeNumberFrom(1, LIMITS.amount), 1)
    .option('--max-ticks <n>', 'where a bot or a player stops', ticks, 100_000);
  return withHints(command);
}

/** So many seeds from `--seed` up. Ends the command if they would pass the largest. */
export function seedsFrom(count: number, command: Command): number[] {
  const { seed: first = 1 } = command.opts<GameOptions>();
  if (first + count - 1 > MAX_SEED) {
    command.error(`error: --seeds: the last seed would be over ${formatNumber(MAX_SEED)}`);
  }
  return Array.from({ length: count }, (_, i) => first + i);
}

/** The plan for one seed, starting on `--level`. */
export function planOf({ mode, levels }: Choice, command: Command, seed: number): Plan {
  return { mode, levels, seed, start: command.opts<GameOptions>().level };
}

/** A run at tick 0 of `--level`. Ends the command if there is no such level. */
export function openRun(choice: Choice, command: Command, seed: number): Run {
  const run = startRun(choice.game, planOf(choice, command, seed));
  const missing = missingLevel(run);
  if (missing) command.error(`error: --level: ${missing}`);
  return run;
}
