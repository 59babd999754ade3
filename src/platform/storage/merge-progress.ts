// Joining two records of progress in a game, so that neither's achievements are lost.

/** True of a list too, so ask about lists first. */
function hasKeys(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** A count that is too large for a number is stored in digits. */
function isCount(value: unknown): value is string {
  return typeof value === 'string' && /^\d+$/.test(value);
}

/** Two objects whose words differ are about different things, and `mine` stays. */
function mergeProgressByKey(
  mine: Record<string, unknown>,
  theirs: Record<string, unknown>,
): unknown {
  const both = Object.entries({ ...theirs, ...mine });
  const words = both.filter(([, value]) => typeof value === 'string' && !isCount(value));
  if (words.some(([key]) => mine[key] !== theirs[key])) return mine;
  return Object.fromEntries(both.map(([key, value]) => [key, mergeProgress(value, theirs[key])]));
}

/** Takes the greater of each count, and all that either list has. */
export function mergeProgress(mine: unknown, theirs: unknown): unknown {
  if (typeof mine === 'number' && typeof theirs === 'number') return Math.max(mine, theirs);
  if (isCount(mine) && isCount(theirs)) return BigInt(theirs) > BigInt(mine) ? theirs : mine;
  if (Array.isArray(mine) && Array.isArray(theirs)) return [...new Set([...mine, ...theirs])];
  if (hasKeys(mine) && hasKeys(theirs)) return mergeProgressByKey(mine, theirs);
  return mine === '' && typeof theirs === 'string' ? theirs : mine;
}
