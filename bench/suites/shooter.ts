// How the cost and the garbage of a Star Run tick grow with the number of things on the field.
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { shooter as game } from '../../src/games/shooter/rules/game.ts';
import { FIELD } from '../../src/games/shooter/rules/tuning.ts';
import { perform } from '../../src/kernel/actions.ts';
import { entityCount } from '../../src/kernel/entities.ts';
import type { LevelFile } from '../../src/kernel/game.ts';
import { formatNumber } from '../../src/kernel/limits.ts';
import { mix, roll } from '../../src/kernel/random.ts';
import { startRun, type Run } from '../../src/kernel/run.ts';
import { median, rounded, timed } from '../statistics.ts';
import type { Suite, Table } from '../suite.ts';

const COUNTS = [200, 2000];
/** Rounds before the measured ones, in which the engine compiles the systems. */
const WARM_UP = 40;
/** A round's ticks. They end before the crowd reaches the ship, or its gunners fire. */
const TICKS = 40;
const TYPES = [
  'drone',
  'weaver',
  'gunner',
  'diver',
  'tank',
  'splitter',
  'asteroid',
  'wall',
  'mine',
];

interface Sample {
  things: number;
  microseconds: number;
  bytes: number;
}

/** A full volley is in the air, and the whole crowd came on in the last tick. */
function crowdedRun(count: number, seed: number): Run {
  const spawns: LevelFile[] = Array.from({ length: count }, (_, n) => ({
    at: 1,
    type: TYPES[n % TYPES.length],
    x: FIELD.width * (0.7 + 0.3 * roll(mix(seed), n)),
    y: FIELD.height * roll(mix(seed + 1), n),
  }));
  spawns.push(...['triple', 'chaser'].map((type) => ({ type, x: 200 })));
  const levels = [{ game: 'shooter', seconds: 60, spawns }];
  const run: Run = startRun(game, { mode: 'custom', levels, seed, start: 1 });
  while (run.ticks < 60) perform(run, 'wait');
  return run;
}

/** In bytes: the heap's growth, plus what was collected meanwhile. */
function allocated(work: () => void): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const grown = getHeapStatistics().used_heap_size - before;
  const freed = profiler.stop().statistics.map(({ beforeGC, afterGC }) => {
    return beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  });
  return freed.reduce((sum, bytes) => sum + bytes, grown);
}

/** The mean tick of one round. */
function sample(count: number, seed: number): Sample {
  const run = crowdedRun(count, seed);
  let milliseconds = 0;
  const bytes = allocated(() => {
    milliseconds = timed(() => {
      for (let tick = 0; tick < TICKS; tick++) perform(run, 'wait');
    });
  });
  const things = entityCount(run.world);
  return { things, microseconds: (milliseconds * 1000) / TICKS, bytes: bytes / TICKS };
}

/** The medians for each count. The counts take turns, so that both meet the same machine. */
function measure(rounds: number, seed: number): Sample[] {
  const samples = Array.from({ length: WARM_UP + rounds }, (_, round) =>
    COUNTS.map((count) => sample(count, seed + round)),
  ).slice(WARM_UP);
  return COUNTS.map((_, i) => ({
    things: median(samples.map((pair) => pair[i].things)),
    microseconds: median(samples.map((pair) => pair[i].microseconds)),
    bytes: median(samples.map((pair) => pair[i].bytes)),
  }));
}

/** A row for each count, and one for their ratio. */
function tableOf([few, many]: Sample[]): Table {
  const figures = ['things', 'microseconds', 'bytes'] as const;
  return {
    title: 'A tick of Star Run (the targets: 15 times the cost at most, and no more garbage)',
    columns: ['Things placed', 'Entities at the end', 'A tick (µs)', 'Garbage a tick (bytes)'],
    rows: [
      ...[few, many].map((row, i) => [
        formatNumber(COUNTS[i]),
        ...figures.map((key) => rounded(row[key])),
      ]),
      ['Ratio', ...figures.map((key) => rounded(many[key] / few[key]))],
    ],
  };
}

export const shooter: Suite = {
  summary: 'the cost and garbage of a Star Run tick, with 200 and 2,000 things on the field',
  run({ turns = 40, seed }, progress) {
    progress(`playing ${formatNumber(turns)} rounds`);
    const figures = measure(turns, seed);
    return { figures, tables: [tableOf(figures)] };
  },
};
