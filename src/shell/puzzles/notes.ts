// What is remembered of a puzzle until it is won: that a hint was taken, and a friend's turns to beat.
import * as z from 'zod/mini';
import { storedValue } from '../../platform/storage/stored-value.ts';

/** The `levelKey`s of the puzzles. Leaving one and coming back does not forget its hint. */
const hinted = storedValue('hinted-puzzles', z.array(z.string()), []);
const challenges = storedValue('challenges', z.record(z.string(), z.int()), {});

/** Whether a win of this puzzle would be marked. */
export function hadHint(key: string): boolean {
  return hinted.value.includes(key);
}

/** Notes that a hint was taken, or forgets it. */
export async function setHadHint(key: string, had: boolean): Promise<void> {
  if (hadHint(key) === had) return;
  await hinted.set(had ? [...hinted.value, key] : hinted.value.filter((other) => other !== key));
}

/** The turns that the latest challenge link for this puzzle gave. */
export function turnsToBeat(key: string): number | undefined {
  return challenges.value[key];
}

/** Notes a challenge, or with no `turns` forgets it. */
export async function setTurnsToBeat(key: string, turns?: number): Promise<void> {
  const { [key]: before, ...others } = challenges.value;
  if (before !== turns) await challenges.set(turns ? { ...others, [key]: turns } : others);
}
