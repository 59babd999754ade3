// How a game stands or ended, in a few numbers that can be kept and compared when its world is gone.
import type { Run } from '../kernel/run.ts';
import type { Status } from '../kernel/world.ts';

export interface Outcome {
  seed: number;
  status: Status;
  score: number;
  level: number;
  /** In that level. */
  tick: number;
  /** Over all its levels. */
  ticks: number;
}

/** Of two games with equal scores, the one with the status that comes first here is the worse. */
const WORST_FIRST: readonly Status[] = ['lost', 'playing', 'won'];

/** Where the run stands now. */
export function outcomeOf({ plan, world, ticks }: Run): Outcome {
  const { status, score, levelNumber: level, tick } = world;
  return { seed: plan.seed, status, score, level, tick, ticks };
}

/** For sorting, worst first. */
export function compareOutcomes(a: Outcome, b: Outcome): number {
  return a.score - b.score || WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status);
}

/** As "seed 5, level 1, tick 2": enough to find the moment again. */
export function momentOf({ seed, level, tick }: Outcome): string {
  return `seed ${seed}, level ${level}, tick ${tick}`;
}
