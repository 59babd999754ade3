// Checking the `solution` and `par` that a level file states.
import type { Game, LevelFile } from '../game.ts';
import { formatCount } from '../limits.ts';
import { expandRepeats, readMoves } from '../moves.ts';
import { InputError, type Problem } from '../problems.ts';
import type { World } from '../world.ts';
import { solverRefusal, worldAt } from './solve.ts';

/** In a level with chance, a solution must win on this many seeds. */
const SEEDS = 20;

/** Words that follow 'the "solution"', if it does not win or takes more turns than the par. */
function faultIn({ status, tick }: World, par: unknown): string | undefined {
  if (status === 'lost') return `does not win: it loses on turn ${tick}`;
  if (status !== 'won')
    return `does not win: the level is still being played after its ${formatCount(tick, 'move')}`;
  if (typeof par !== 'number' || tick <= par) return undefined;
  return `takes ${formatCount(tick, 'turn')}, more than the "par" of ${par}`;
}

/** What is wrong with the solution of a level. Throws an InputError if it cannot be read. */
function solutionFault(game: Game, file: LevelFile, place: number): string | undefined {
  const moves = [...expandRepeats(readMoves(game, file.solution as string))];
  const hasChance = solverRefusal(game, file, place) !== undefined;
  for (let seed = 1; seed <= (hasChance ? SEEDS : 1); seed++) {
    const fault = faultIn(worldAt(game, { file, place, moves }, seed), file.par);
    if (fault && hasChance) return `${fault}, on seed ${seed}; the level has chance in it`;
    if (fault) return `${fault}; \`voltmaze solve\` finds a shortest win`;
  }
  return undefined;
}

/** What is wrong with the stored solution of a playable level, if it has one. It does not keep the level from being played. */
export function solutionProblems(game: Game, file: LevelFile, place = 1): Problem[] {
  if (typeof file.solution !== 'string') return [];
  const path = ['solution'];
  try {
    const fault = solutionFault(game, file, place);
    return fault ? [{ path, message: `the "solution" ${fault}` }] : [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ path, message: `in the "solution", ${error.message}` }];
  }
}
