// How many steps Snake's auto play takes to fill the board, beside the record's method and a fixed cycle.
import { snake as game } from '../../src/games/snake/rules/game.ts';
import { perform } from '../../src/kernel/actions.ts';
import { formatNumber } from '../../src/kernel/limits.ts';
import { startRun } from '../../src/kernel/run.ts';
import { fixedCycle, playPlain, SIDE, type Outcome } from '../snake/plain-game.ts';
import { plainTree } from '../snake/plain-tree.ts';
import { mean, rounded, timed } from '../statistics.ts';
import type { Suite, Table } from '../suite.ts';

/** The rules of the public record: 30 × 30, starting 1 long, and the tail's square deadly. */
const RECORD_LEVEL = {
  game: 'snake',
  mode: 'auto',
  snakes: [{ body: [[SIDE / 2, SIDE / 2]] }],
  rules: { tailChase: false },
};

interface Played extends Outcome {
  ms: number;
}

interface Figures {
  player: string;
  won: number;
  mean: number;
  least: number;
  most: number;
  ms: number;
}

/** Goes through the kernel and every system, as the page does. */
function autoPlay(seed: number): Outcome {
  const run = startRun(game, { mode: 'custom', levels: [RECORD_LEVEL], seed, start: 1 });
  while (perform(run, 'wait'));
  return { steps: run.ticks, won: run.world.status === 'won' };
}

const PLAYERS: Record<string, (seed: number) => Outcome> = {
  'Auto play': autoPlay,
  "Plain build of the record's method": (seed) => playPlain(seed, plainTree),
  'Fixed cycle': (seed) => playPlain(seed, fixedCycle),
};

/** The players' games run one straight after another, so that all meet the same machine. */
function playRound(seed: number): Played[] {
  return Object.values(PLAYERS).map((play) => {
    const played = { steps: 0, won: false, ms: 0 };
    played.ms = timed(() => Object.assign(played, play(seed)));
    return played;
  });
}

/** Steps count only in the games that were won. */
function summarise(player: string, games: Played[]): Figures {
  const steps = games.filter(({ won }) => won).map((played) => played.steps);
  const range = { least: Math.min(...steps), most: Math.max(...steps) };
  return {
    player,
    won: steps.length,
    mean: mean(steps),
    ...range,
    ms: mean(games.map(({ ms }) => ms)),
  };
}

/** Times are also given as a ratio to the plain build's. */
function tableOf(figures: Figures[], seed: number, games: number): Table {
  return {
    title: `Steps to fill 30 × 30, seeds ${seed} to ${seed + games - 1} (the public record is a mean of 47,918)`,
    columns: ['Player', 'Won', 'Mean', 'Least', 'Most', 'A game (ms)', 'Time ÷ plain build'],
    rows: figures.map((row) => [
      row.player,
      ...[row.won, Math.round(row.mean), row.least, row.most].map(formatNumber),
      ...[row.ms, row.ms / figures[1].ms].map(rounded),
    ]),
  };
}

export const snake: Suite = {
  summary: "the steps that Snake's auto play takes to fill the board, over 100 seeds",
  run({ seed, games = 100 }, progress) {
    const rounds = Array.from({ length: games }, (_, i) => {
      progress(`game ${i + 1} of ${games}`);
      return playRound(seed + i);
    });
    const figures = Object.keys(PLAYERS).map((player, i) =>
      summarise(
        player,
        rounds.map((round) => round[i]),
      ),
    );
    return { figures, tables: [tableOf(figures, seed, games)] };
  },
};
