import { maze } from '../../../../src/games/maze/rules/game.ts';
import {
  STANDARD_NAMES,
  STANDARD_PIECES,
} from '../../../../src/games/maze/rules/pieces/standard.ts';
import { perform } from '../../../../src/kernel/actions.ts';
import { startRun } from '../../../../src/kernel/run.ts';

const LETTERS = Object.fromEntries(
  STANDARD_NAMES.filter((name) => name !== 'robot').map((name) => [
    STANDARD_PIECES[name].letter,
    name,
  ]),
);

/** Plays `moves` on `map`, whose letters are the standard ones unless `own` says otherwise. */
export function played(map, moves = '', rules = {}, own = {}) {
  const pieces = { ...LETTERS, ...own };
  const level = { map, pieces, robots: 0, rules: { moveChance: 0, shootChance: 0, ...rules } };
  const run = startRun(maze, { mode: 'custom', levels: [level], seed: 1, start: 1 });
  for (const move of moves.split(' ').filter(Boolean)) perform(run, move);
  return run;
}
