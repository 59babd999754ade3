// The days of the Daily. A run may cross midnight, so yesterday's still ranks.
import { dailySeed } from '../../kernel/game.ts';
import type { Run } from '../../kernel/run.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** The seeds that may still rank: today's, then yesterday's, by UTC. */
export function openDays(): number[] {
  const now = Date.now();
  return [now, now - DAY_MS].map((time) => dailySeed(new Date(time).toISOString()));
}

/** The seed, as in 20260131, if the run is a Daily. */
export function dayOf({ game, plan }: Run): number | undefined {
  return game.modes.some(({ id, daily }) => daily && id === plan.mode) ? plan.seed : undefined;
}

/** What to tell the player of a Daily that is too old to rank; nothing for any other run. */
export function expiryWarning(run: Run): string | undefined {
  const day = dayOf(run);
  if (day === undefined || day >= Math.min(...openDays())) return undefined;
  const date = String(day).replace(/^(\d{4})(\d\d)/, '$1-$2-');
  return `This Daily is from ${date}, so it cannot rank: only today's and yesterday's do.`;
}
