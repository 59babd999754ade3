// Horde's corner of the screen: what each system took in the last turn, and the benchmark's button.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { systemsOf } from '../../../../kernel/run.ts';
import { Dialog } from '../../../../ui/dialog.tsx';
import { liveRun } from '../../../../ui/live-run.ts';
import type { MazeProps } from '../presenter.ts';
import { Benchmark, ms } from './benchmark.tsx';

/** A system that is off, or has not run yet, shows a dash. */
export function Timings({ play, presenter }: MazeProps): JSX.Element {
  const run = liveRun(play);
  const times = presenter.times!;
  const [benchmarking, setBenchmarking] = useState(false);
  const lines = systemsOf(run).map(({ name }) => ({
    name,
    time: run.off.includes(name) ? undefined : times.get(name),
  }));
  const total = lines.reduce((sum, { time = 0 }) => sum + time, 0);
  return (
    <section class="horde-timings" aria-label="Timings">
      <dl>
        {lines.map(({ name, time }) => (
          <div key={name} style={{ '--share': `${(100 * (time ?? 0)) / (total || 1)}%` }}>
            <dt>{name}</dt>
            <dd>{time === undefined ? '-' : ms(time)}</dd>
          </div>
        ))}
        <div class="horde-total">
          <dt>Turn, ms</dt>
          <dd>{times.size > 0 ? ms(total) : '-'}</dd>
        </div>
      </dl>
      <p class="horde-path">{run.world.crowd ? 'Crowd path: WebAssembly' : 'Plain path'}</p>
      <button type="button" onClick={() => setBenchmarking(true)}>
        Run benchmark
      </button>
      {benchmarking && (
        <Dialog title="Benchmark" onClose={() => setBenchmarking(false)}>
          <Benchmark most={run.world.vars.robotsAtStart} />
        </Dialog>
      )}
    </section>
  );
}
