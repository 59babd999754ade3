// Timing each system of a run as it is played.
import type { Run } from '../../../../kernel/run.ts';

/** The milliseconds that each last took, by name. It takes over the run's probe. */
export function timeSystems(run: Run): ReadonlyMap<string, number> {
  const times = new Map<string, number>();
  run.probe = (system, world) => {
    const start = performance.now();
    system.run(world);
    times.set(system.name, performance.now() - start);
  };
  return times;
}
