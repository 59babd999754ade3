// Limits how many sounds start together, so that a hundred events at once are no louder than a few.

/** One sound does not start twice within this many milliseconds: it would only be louder. */
const SAME_SOUND_GAP = 35;
/** No more than `MOST_STARTS` sounds start within this many milliseconds. */
const WINDOW = 120;
const MOST_STARTS = 8;

/** Its function says whether a sound may start, and counts it if so. Times are in milliseconds. */
export function createVoiceLimiter(): (sound: object, now: number) => boolean {
  let recent: { sound: object; at: number }[] = [];
  return (sound, now) => {
    recent = recent.filter(({ at }) => now - at < WINDOW);
    const doubled = recent.some(
      (start) => start.sound === sound && now - start.at < SAME_SOUND_GAP,
    );
    if (doubled || recent.length >= MOST_STARTS) return false;
    recent.push({ sound, at: now });
    return true;
  };
}
