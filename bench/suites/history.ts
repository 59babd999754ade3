// What it costs to reach any tick of a long run, in ordinary turns.
import { maze } from '../../src/games/maze/rules/game.ts';
import { perform } from '../../src/kernel/actions.ts';
import { keepHistory } from '../../src/kernel/history.ts';
import { formatNumber, LIMITS } from '../../src/kernel/limits.ts';
import { mix, rollBelow } from '../../src/kernel/random.ts';
import { startRun, type Run } from '../../src/kernel/run.ts';
import { seek } from '../../src/kernel/seek.ts';
import { rounded, spreadOf, timed } from '../statistics.ts';
import type { Suite, Table } from '../suite.ts';

const SEEKS = 300;
const MOVES = ['up', 'down', 'left', 'right', 'wait'];

/** A room whose robots outlast any run: they avoid the walls, and nobody shoots them. */
const LEVEL = { room: [83, 49], robots: 24, rules: { lives: LIMITS.amount, wallSense: 1 } };

/** Plays `ticks` random moves in `run`. Returns the mean milliseconds of one. */
function playAtRandom(run: Run, ticks: number): number {
  const key = mix(run.plan.seed);
  const total = timed(() => {
    for (let i = 0; i < ticks; i++) perform(run, MOVES[rollBelow(MOVES.length, key, i)]);
  });
  return total / run.ticks;
}

/** The figures of a run of `ticks` with `seed`. */
function measure(ticks: number, seed: number): Record<string, number> {
  const run: Run = startRun(maze, { mode: 'custom', levels: [LEVEL], seed, start: 1 });
  keepHistory(run);
  const turnMs = playAtRandom(run, ticks);
  const targets = Array.from({ length: SEEKS }, (_, i) =>
    rollBelow(run.log.length, mix(seed + 1), i),
  );
  const { median, p95 } = spreadOf(
    targets.map((target) => timed(() => seek(run, target)) / turnMs),
  );
  return { ticks: run.log.length, turnMs, median, p95, bytes: run.history!.bytes };
}

/** `figures` as a table. */
function tableOf({ ticks, turnMs, median, p95, bytes }: Record<string, number>): Table {
  return {
    title: 'Reaching a random tick, in ordinary turns (the target is 500 at most)',
    columns: ['Ticks', 'A turn (ms)', 'Median', '95th percentile', 'History (MiB)'],
    rows: [[formatNumber(ticks), ...[turnMs, median, p95, bytes / 2 ** 20].map(rounded)]],
  };
}

export const history: Suite = {
  summary: 'the cost of scrubbing to any tick of a run of 100,000',
  run({ turns = 100_000, seed }, progress) {
    progress(`playing ${formatNumber(turns)} ticks`);
    const figures = measure(turns, seed);
    return { figures, tables: [tableOf(figures)] };
  },
};
