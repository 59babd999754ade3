// The options that several commands share, and how their values are read.
import { homedir } from 'node:os';
import path from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { formatNumber } from '../kernel/limits.ts';
import { checkLegend, parseLegend } from './legend-option.ts';

const MAX_TILE_ID = 2 ** 32 - 1;

/** A parser for an option's value. Both bounds are allowed. */
export function wholeNumberFrom(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(
      `Give a whole number from ${formatNumber(min)} to ${formatNumber(max)}.`,
    );
  };
}

/** Splits at commas or spaces. An option that is given twice adds to its `earlier` words. */
export function wordList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(/[\s,]+/).filter(Boolean)];
}

/** Parses a list such as `1,4`. */
function tileIds(text: string, earlier: number[] = []): number[] {
  const words = wordList(text);
  if (words.length === 0) throw new InvalidArgumentError('Give tile ids, as in 1,4.');
  return [...earlier, ...words.map(wholeNumberFrom(1, MAX_TILE_ID))];
}

/** Adds the options that settle how a grid or a Tiled map is read. */
export function withHints(command: Command): Command {
  return command
    .option('--layer <name>', 'the Tiled layer that holds the walls')
    .option('--wall-tiles <ids>', 'the Tiled tiles that are walls, as in 1,4', tileIds)
    .option('--legend <names>', 'what symbols or objects are, as in X=wall,C=crate', parseLegend)
    .hook('preAction', checkLegend);
}

/** Adds the options that choose how a run is shown. */
export function withDisplay(command: Command): Command {
  return command
    .addOption(new Option('--json', 'print only the last state, as JSON').conflicts('trace'))
    .option('--trace', 'print the state at tick 0 and after every tick, one JSON object a line');
}

/** Adds `--data`. Its value is always there, as an absolute path. */
export function withDataFolder(command: Command): Command {
  const option = new Option('--data <DIR>', "the leaderboard's folder")
    .argParser((folder) => path.resolve(folder))
    .default(path.join(homedir(), '.voltmaze'), '.voltmaze in your home folder');
  return command.addOption(option);
}

/** Refuses a second `--player`, which would otherwise replace the first in silence. */
function onePlayer(file: string, earlier?: string): string {
  if (earlier === undefined) return file;
  throw new InvalidArgumentError(
    `Give one player. To compare several, use: voltmaze compare LEVEL ${earlier} ${file}`,
  );
}

/** `--player`, for `run` and `play`. */
export function playerOption(): Option {
  const help = 'let a JavaScript module of yours move';
  return new Option('--player <file>', help).argParser(onePlayer);
}
