// Small mazes for the tests of the bot and of foresight.
import { maze } from '../../../../../src/games/maze/rules/game.ts';
import { perform } from '../../../../../src/kernel/actions.ts';
import type { LevelFile } from '../../../../../src/kernel/game.ts';
import { startRun } from '../../../../../src/kernel/run.ts';

/** A run of `file` on `seed`, after `moves`. */
export function scene(file: LevelFile, moves: string[] = [], seed = 1) {
  const run = startRun(maze, { mode: 'custom', levels: [file], seed, start: 1 });
  for (const move of moves) perform(run, move);
  return run;
}
