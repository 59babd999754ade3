// What is kept between visits: the current level of each mode, and how many levels were ever cleared.
import * as z from 'zod/mini';
import type { Run } from '../../../kernel/run.ts';
import { storedValue } from '../../../platform/storage/stored-value.ts';

const schema = z.object({
  /** By mode. */
  levels: z.record(z.string(), z.int().check(z.minimum(1))),
  /** In decimal digits, since the last rank is past what a number holds. */
  cleared: z.string().check(z.regex(/^\d+$/)),
});

export type Progress = z.infer<typeof schema>;

export const NO_PROGRESS: Progress = { levels: {}, cleared: '0' };
export const progress = storedValue('duel-progress', schema, NO_PROGRESS);

/** Where the next run starts, from 1. */
export function currentLevel(mode: string): number {
  return progress.value.levels[mode] ?? 1;
}

/** All the levels that the player has cleared. */
export function allCleared(): bigint {
  return BigInt(progress.value.cleared);
}

/** Only a shipped mode's furthest level counts; otherwise the same object comes back. */
export function afterWin(before: Progress, { game, plan, world }: Run): Progress {
  const beatenBefore = world.levelNumber < (before.levels[plan.mode] ?? 1);
  if (beatenBefore || !game.modes.some(({ id }) => id === plan.mode)) return before;
  const levels = { ...before.levels, [plan.mode]: world.levelNumber + 1 };
  return { levels, cleared: String(BigInt(before.cleared) + 1n) };
}

/** The fights whose win added to the rank. */
export const firstWins = new WeakSet<Run['world']>();

/** Stores the progress, if this boss had not been beaten before. */
export function recordWin(run: Run): void {
  const after = afterWin(progress.value, run);
  if (after === progress.value) return;
  firstWins.add(run.world);
  void progress.set(after);
}
