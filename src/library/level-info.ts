// What a player may know of a level.
import type { Run } from '../kernel/run.ts';

/** Plain JSON with the defaults filled in, and without what the level hides or a stored solution. */
export function levelInfo({ game, world: { level } }: Run): Record<string, unknown> {
  const known = game.describeLevel?.(level) ?? (level as object);
  return JSON.parse(JSON.stringify({ ...known, solution: undefined })) as Record<string, unknown>;
}
