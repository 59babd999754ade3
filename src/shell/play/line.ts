// A run's line of play, and putting a run on another.
import { dropFuture } from '../../kernel/history.ts';
import { asPart, type Job } from '../../kernel/job.ts';
import type { Action, Run } from '../../kernel/run.ts';
import { seeking } from '../../kernel/seek.ts';

/** Some actions, of which the first `made` are made and the rest are undone. */
export interface Line {
  actions: Action[];
  made: number;
}

/** The part of a run's log from a position on. */
export function lineFrom({ log, position }: Run, start: number): Line {
  return { actions: log.slice(start), made: position - start };
}

/** Replaces a run's log from `start` on. It goes back only as far as the two lines differ. */
export function* followLine(run: Run, { actions, made }: Line, start = 0): Job {
  const log = [...run.log.slice(0, start), ...actions];
  const past = run.log.slice(0, run.position);
  const fork = past.findIndex((action, i) => JSON.stringify(action) !== JSON.stringify(log[i]));
  if (fork >= 0) yield* asPart(seeking(run, fork), 0, 2);
  dropFuture(run);
  run.log = log;
  yield* asPart(seeking(run, start + made), 1, 2);
}
