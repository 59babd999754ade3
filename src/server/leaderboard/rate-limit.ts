// Limits on how many requests a caller may make in a minute.
import { RateLimiterMemory } from 'rate-limiter-flexible';

/** Counts a request and gives 0; or, if that would be one too many, the seconds to wait. */
export type RateLimit = (caller: string | number) => Promise<number>;

/**
 * Each caller gets `perMinute` slots, and a request holds one for a minute. A single counter would
 * start afresh each minute, and let twice the limit through around that moment.
 */
export function rateLimit(perMinute: number): RateLimit {
  const slots = new RateLimiterMemory({ points: 1, duration: 60 });
  return async (caller) => {
    let waitMs = Infinity;
    for (let slot = 0; slot < perMinute; slot++) {
      const { isFirstInDuration, msBeforeNext } = await slots.penalty(`${caller} ${slot}`);
      if (isFirstInDuration) return 0;
      waitMs = Math.min(waitMs, msBeforeNext);
    }
    return Math.ceil(waitMs / 1000);
  };
}
