// The level that Horde and the benchmark play.
import type { LevelFile } from '../../../kernel/game.ts';

const SQUARES_PER_ROBOT = 10;

/** A square field that is a tenth robots and a hundredth walls. */
export function hordeLevel(robots: number): LevelFile {
  const side = Math.ceil(Math.sqrt(robots * SQUARES_PER_ROBOT));
  const scatter = { width: side, height: side, wallChance: 0.01 };
  return { format: 1, game: 'maze', name: 'Horde', scatter, robots };
}
