// The maze's benchmark in a browser: the command's trial and the shipped systems, off the main thread.
import { startTrial } from '../bench/maze/product.ts';
import { median, spreadOf, timed } from '../bench/statistics.ts';
import type { BenchmarkRow } from './games/maze/view/horde/benchmark.tsx';
import { perform } from './kernel/actions.ts';

const TRIAL = { turns: 30, seed: 1, off: [] };
const WARM_UP_ROBOTS = 10_000;

/** The player fires on every turn. */
function measure(robots: number): BenchmarkRow {
  const run = startTrial({ ...TRIAL, robots });
  const samples: Record<string, number[]> = {};
  run.probe = (system, world) => (samples[system.name] ??= []).push(timed(() => system.run(world)));
  const turns = Array.from({ length: TRIAL.turns }, () => timed(() => perform(run, 'fire')));
  const systems = Object.entries(samples).map(([name, times]) => ({ name, median: median(times) }));
  return { robots, ...spreadOf(turns), systems };
}

addEventListener('message', ({ data: sizes }: MessageEvent<number[]>) => {
  measure(WARM_UP_ROBOTS);
  for (const robots of sizes) postMessage(measure(robots));
});
