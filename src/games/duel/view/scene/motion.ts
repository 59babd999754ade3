// Where the fighters stand, and the curves that move them.
import { clamp } from '../../../../grid/square.ts';
import type { Side } from '../../rules/world.ts';

/** Which way each side lies from the middle of the arena. The floor starts at y = 0. */
export const OUTWARD: Record<Side, number> = { hero: -1, boss: 1 };
/** The centre of a figure at rest: how far from the middle, and how high. */
export const STAND = { x: 57, y: -18 };

/** 0 before the start, rising evenly to 1. */
export function ramp(time: number, start: number, length: number): number {
  return clamp((time - start) / length, 0, 1);
}

/** A parabola from 0 up to 1 and back, and 0 outside it. */
export function arc(time: number, start: number, length: number): number {
  const share = ramp(time, start, length);
  return 4 * share * (1 - share);
}
