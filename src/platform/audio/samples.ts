// Work on rendered samples: closing a loop, and setting loudness.

/** The root mean square that the loudest stretch of every sound is brought to. */
const USUAL_LEVEL = 0.16;
const HIGHEST_PEAK = 0.9;

/** What runs past the loop's end is laid over its start, so that echoes cross the seam. */
export function foldLoop(samples: Float32Array, length: number): Float32Array {
  const loop = new Float32Array(length);
  for (let i = 0; i < samples.length; i++) loop[i % length] += samples[i];
  return loop;
}

/** The highest root mean square over a sliding window. */
function loudestLevel(samples: Float32Array, stretch: number): number {
  let energy = 0;
  let most = 0;
  for (let i = 0; i < samples.length; i++) {
    energy += samples[i] ** 2 - (i < stretch ? 0 : samples[i - stretch] ** 2);
    most = Math.max(most, energy);
  }
  return Math.sqrt(most / stretch);
}

/** Scales in place, to a multiple of the usual level, but short of clipping. */
export function setLoudness(samples: Float32Array, stretch: number, loudness: number): void {
  let peak = 0;
  for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i]));
  if (peak === 0) return;
  const wanted = (USUAL_LEVEL * loudness) / loudestLevel(samples, stretch);
  const scale = Math.min(wanted, HIGHEST_PEAK / peak);
  for (let i = 0; i < samples.length; i++) samples[i] *= scale;
}
