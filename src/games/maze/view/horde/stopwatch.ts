// Timing each system of a run as it is played.
import type { Run } from '../../../../kernel/run.ts';

/** What each system of `run` last took, in milliseconds, by name. It is kept up to date from now on. */
export function timeSystems(run: Run): ReadonlyMap<string, number> {
  const times = new Map<string, number>();
  run.probe = (system, world) => {
    const start = performance.now();
    system.run(world);
    times.set(system.name, performance.now() - start);
  };
  return times;
}
