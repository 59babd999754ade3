// The shipped maze, set up for measuring.
import { maze } from '../../src/games/maze/rules/game.ts';
import { hordeLevel } from '../../src/games/maze/rules/horde.ts';
import type { MazeWorld } from '../../src/games/maze/rules/world.ts';
import { switchOff } from '../../src/kernel/actions.ts';
import { LIMITS } from '../../src/kernel/limits.ts';
import { startRun, type Run } from '../../src/kernel/run.ts';

/** A game is timed twice: over its opening turns, and from its first few to the end of a long one. */
export const OPENING = 30;
export const LONG_GAME_FROM = 5;
export const LONG_GAME = 300;

/** One game to measure. */
export interface Trial {
  robots: number;
  /** The turns of the opening, and of the whole game. */
  turns: number;
  longTurns?: number;
  seed: number;
  off: string[];
}

/** The run for `trial`: Horde's level, with lives enough to last. */
export function startTrial({ robots, seed, off }: Trial): Run<MazeWorld> {
  const level = { ...hordeLevel(robots), rules: { lives: LIMITS.amount } };
  const run = startRun(maze, { mode: 'custom', levels: [level], seed, start: 1 });
  switchOff(run, off);
  return run;
}
