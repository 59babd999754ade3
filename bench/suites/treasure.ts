// How Treasure Finder's computer fares against a random stepper, and how deadly each board is.
import { treasure as game } from '../../src/games/treasure/rules/game.ts';
import { DIRECTION_NAMES, DIRECTIONS } from '../../src/grid/direction.ts';
import { perform } from '../../src/kernel/actions.ts';
import { botFor } from '../../src/kernel/autoplay.ts';
import type { LevelFile } from '../../src/kernel/game.ts';
import { formatNumber } from '../../src/kernel/limits.ts';
import { mix, rollBelow } from '../../src/kernel/random.ts';
import { startRun } from '../../src/kernel/run.ts';
import type { Suite, Table } from '../suite.ts';

const BOARDS: Record<string, LevelFile> = {
  'Clues, 6 mines': { mines: 6, rules: { clues: true } },
  'Blind, 3 mines': { mines: 3 },
  'Blind, 6 mines': { mines: 6 },
};

interface Figures {
  board: string;
  computer: number;
  stepper: number;
  /** The games in which both died, when the computer played both sides. */
  bothDead: number;
}

/** How one game ends, with the bot against a random stepper or against itself. */
function reasonFor(board: LevelFile, seed: number, itself: boolean): string | undefined {
  const levels = [{ game: 'treasure', mode: itself ? 'versus' : 'computer', ...board }];
  const run = startRun(game, { mode: 'custom', levels, seed, start: 1 });
  const choose = itself
    ? botFor(run)
    : () => DIRECTION_NAMES[DIRECTIONS[rollBelow(4, mix(seed), run.world.tick)]];
  while (run.world.status === 'playing') perform(run, choose());
  return run.world.vars.reason;
}

/** Each seed is played twice: against the stepper, and with the bot on both sides. */
function measure(board: string, seeds: number[]): Figures {
  const against = seeds.map((seed) => reasonFor(BOARDS[board], seed, false));
  const alone = seeds.map((seed) => reasonFor(BOARDS[board], seed, true));
  return {
    board,
    computer: against.filter((reason) => reason === 'Computer wins').length,
    stepper: against.filter((reason) => reason === 'Player 1 wins').length,
    bothDead: alone.filter((reason) => reason === 'All players dead').length,
  };
}

/** The bot's share counts only the games that somebody won. */
function tableOf(figures: Figures[], seed: number, games: number): Table {
  return {
    title: `The computer against a random stepper, and against itself, seeds ${seed} to ${seed + games - 1}`,
    columns: ['Board', 'Its wins', "Stepper's wins", 'Its share', 'Both die, against itself'],
    rows: figures.map(({ board, computer, stepper, bothDead }) => [
      board,
      ...[computer, stepper].map(formatNumber),
      ...[computer / (computer + stepper), bothDead / games].map(
        (share) => `${(100 * share).toFixed(1)}%`,
      ),
    ]),
  };
}

export const treasure: Suite = {
  summary: "how often Treasure Finder's computer wins, over 2,000 seeds",
  run({ seed, games = 2000 }, progress) {
    const seeds = Array.from({ length: games }, (_, i) => seed + i);
    const figures = Object.keys(BOARDS).map((board) => {
      progress(board);
      return measure(board, seeds);
    });
    return { figures, tables: [tableOf(figures, seed, games)] };
  },
};
