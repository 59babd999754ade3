// Counting each caller's requests over the last minute.

const WINDOW_MS = 60_000;

/** Counts a request of `caller` and returns 0; or, if that is one too many, the seconds to wait. */
export type RateLimit = (caller: string | number) => number;

/** A limit of `most` requests a minute for each caller, by the clock `now`. */
export function rateLimit(most: number, now = (): number => performance.now()): RateLimit {
  const callers = new Map<string | number, number[]>(); // the longest silent first
  return (caller) => {
    const since = now() - WINDOW_MS;
    for (const [silent, times] of callers) {
      if (times.at(-1)! > since) break;
      callers.delete(silent);
    }
    const recent = (callers.get(caller) ?? []).filter((time) => time > since);
    if (recent.length >= most) return Math.ceil((recent[0] - since) / 1000);
    callers.delete(caller);
    callers.set(caller, [...recent, now()]);
    return 0;
  };
}
