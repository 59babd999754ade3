// Chance without state: each draw is a hash of the seed, level, tick, purpose and subject.
// So no result depends on the order of draws, and rewinding a world rewinds its luck.
import type { World } from './world.ts';

export const MAX_SEED = 2 ** 32 - 1;

/** A 32-bit integer hash, with a signed result. Every stored hash and roll depends on it. */
export function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return second ^ (second >>> 15);
}

/** A 32-bit hash. Each salt gives an unrelated one. */
export function mixText(text: string, salt = 0): number {
  let hash = mix(salt ^ 0x5bd1e995);
  for (let i = 0; i < text.length; i++) hash = mix(hash + text.charCodeAt(i) + 1);
  return hash;
}

/** The key for all of this tick's draws that serve one purpose. */
export function keyFor(
  world: Pick<World, 'seed' | 'levelNumber' | 'tick'>,
  purpose: string,
): number {
  const level = mix(mixText(purpose, world.seed) + world.levelNumber);
  return mix(level + Math.imul(world.tick, 0x9e3779b9));
}

/** From 0 up to 1, and always the same for one key and subject: a square, a serial number or a try. */
export function roll(key: number, subject = 0): number {
  return (mix(key ^ subject) >>> 0) / 2 ** 32;
}

/** As `roll`, for a whole number from 0 up to but not including the count. */
export function rollBelow(count: number, key: number, subject = 0): number {
  return Math.floor(roll(key, subject) * count);
}

/** A chance from 0 to 1 as the 30-bit limit that `passes` takes. */
export function odds(chance: number): number {
  return Math.round(chance * 2 ** 30) | 0;
}

/** A roll against `odds`, as 1 or 0. It has no branch and no float, for loops over a million robots. */
export function passes(limit: number, key: number, subject: number): number {
  return ((mix(key ^ subject) >>> 2) - limit) >>> 31;
}
