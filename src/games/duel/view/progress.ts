// What is kept between visits: the current level of each mode, and how many levels were ever cleared.
import * as z from 'zod';
import type { Run } from '../../../kernel/run.ts';
import { kept } from '../../../platform/storage/kept.ts';

const schema = z.object({
  /** By mode. */
  levels: z.record(z.string(), z.int().min(1)),
  /** In decimal digits, since the last rank is past what a number holds. */
  cleared: z.string().regex(/^\d+$/),
  /** The latest win, so that undoing it and winning again counts once. */
  latest: z.object({ run: z.string(), level: z.int() }).optional(),
});

export type Progress = z.infer<typeof schema>;

export const NO_PROGRESS: Progress = { levels: {}, cleared: '0' };
export const progress = kept('duel-progress', schema, NO_PROGRESS);

/** The level that the next run in `mode` starts on. */
export function currentLevel(mode: string): number {
  return progress.value.levels[mode] ?? 1;
}

/** All the levels that the player has cleared. */
export function allCleared(): bigint {
  return BigInt(progress.value.cleared);
}

/** `before`, once the level that `run` is on has been won. Only the shipped modes count. */
export function afterWin(before: Progress, { game, plan, world }: Run): Progress {
  const latest = { run: `${plan.mode} ${plan.seed} ${plan.start}`, level: world.levelNumber };
  const counted = before.latest?.run === latest.run && before.latest.level >= latest.level;
  if (counted || !game.modes.some(({ id }) => id === plan.mode)) return before;
  const level = Math.max(before.levels[plan.mode] ?? 1, latest.level + 1);
  const cleared = String(BigInt(before.cleared) + 1n);
  return { levels: { ...before.levels, [plan.mode]: level }, cleared, latest };
}
