// Solving a level, from its start or from where a player stands.
import type { Game, LevelFile } from '../game.ts';
import { complete, type Job } from '../job.ts';
import { readMoves } from '../moves.ts';
import { InputError } from '../problems.ts';
import { openStage } from '../run.ts';
import { playTick, systemsFor } from '../tick.ts';
import type { World } from '../world.ts';
import { search, type Solution } from './search.ts';

/** A level that its game has checked, as level `place` of its campaign, and the `moves` made in it so far. */
export interface Position {
  file: LevelFile;
  place?: number;
  moves?: readonly string[];
  maxStates?: number;
}

/** The next move of a shortest win and that win's length; or how many moves to take back, to be able to win. */
export type Hint =
  | { move: string; turns: number }
  | { undo: number }
  | { result: 'unsolvable' | 'unknown' };

/** Why the solver cannot take a level, as an InputError; nothing if it can. */
export function solverRefusal(game: Game, file: LevelFile, place = 1): InputError | undefined {
  const advice = 'To see how it plays, use `voltmaze check --playtest`';
  if (!game.solving) return new InputError(`${game.title} has no solver. ${advice}`);
  const chance = game.solving.chanceIn(game.schema.parse(file), place);
  if (!chance) return undefined;
  const message = `the solver needs a level with no chance in it, such as one with "puzzle": true, but ${chance.message}. ${advice}`;
  return new InputError([{ ...chance, message }]);
}

/** Plays the position's moves on a new world. Any that come after the level's end are ignored. */
export function worldAt(game: Game, { file, place = 1, moves = [] }: Position, seed = 1): World {
  const plan = { mode: 'custom', levels: [file], seed, start: place };
  const world = complete(openStage(game, plan, { number: place }));
  const rules = { ...game, systems: systemsFor(game.systems, world) };
  for (const move of moves) if (world.status === 'playing') playTick(rules, world, move);
  return world;
}

/** A shortest win with no lost life from a position. Throws an InputError for a level with chance in it. */
export function* solve(game: Game, position: Position): Job<Solution> {
  const refused = solverRefusal(game, position.file, position.place);
  if (refused) throw refused;
  const world = worldAt(game, position);
  if (world.status === 'won') return { result: 'solved', turns: 0, moves: '', states: 1 };
  if (world.status === 'lost') return { result: 'unsolvable', states: 1 };
  return yield* search(game, world, position.maxStates);
}

/** How many moves to take back from a lost position. If one can be won, so can all before it: so it halves. */
function* undoNeeded(game: Game, position: Position): Job<Hint> {
  const { moves = [] } = position;
  let winnable = -1;
  let lost = moves.length;
  while (lost - winnable > 1) {
    const middle = (winnable + lost) >> 1;
    const { result } = yield* solve(game, { ...position, moves: moves.slice(0, middle) });
    if (result === 'solved') winnable = middle;
    else if (result === 'unknown' && middle === 0) return { result };
    else lost = middle;
  }
  return winnable < 0 ? { result: 'unsolvable' } : { undo: moves.length - winnable };
}

/** What to tell a player who asks for help in a position that is not yet won. */
export function* hint(game: Game, position: Position): Job<Hint> {
  const solution = yield* solve(game, position);
  if (solution.result === 'unsolvable') return yield* undoNeeded(game, position);
  if (solution.result !== 'solved') return { result: 'unknown' };
  return { move: readMoves(game, solution.moves)[0]?.move ?? '', turns: solution.turns };
}
