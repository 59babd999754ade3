// Playing one level of any game from text moves.
import { perform } from '../../src/kernel/actions.ts';
import { checkLevels, levelProblems } from '../../src/kernel/level.ts';
import { readMoves } from '../../src/kernel/moves.ts';
import { describeProblem } from '../../src/kernel/problems.ts';
import { startRun } from '../../src/kernel/run.ts';
import { stateOf } from '../../src/kernel/state.ts';

export function playing(game) {
  const start = (level = {}, seed = 1) => {
    const levels = [{ game: game.id, ...level }];
    checkLevels(game, levels);
    return startRun(game, { mode: 'custom', levels, seed, start: 1 });
  };
  const make = (run, moves) => {
    for (const { move, count } of readMoves(game, moves)) {
      for (let i = 0; i < count; i++) perform(run, move);
    }
    return stateOf(run);
  };
  const after = (level, moves, seed = 1) => make(start(level, seed), moves);
  const problems = (level) => levelProblems(game, { game: game.id, ...level }).map(describeProblem);
  return { start, make, after, problems };
}
