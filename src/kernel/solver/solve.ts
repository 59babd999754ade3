// Solving a level, from its start or from where a player stands.
import type { Game, LevelFile } from '../game.ts';
import { complete, type Job } from '../job.ts';
import { expandRepeats, readMoves, writeRepeats } from '../moves.ts';
import { InputError } from '../problems.ts';
import { openStage } from '../run.ts';
import { playTick, systemsFor } from '../tick.ts';
import type { World } from '../world.ts';
import { likeliestFirst, Searcher, shortestFirst } from './search.ts';
import { START, StateSpace } from './state-space.ts';

/** A level that its game has checked, as level `place` of its campaign, and the `moves` made in it so far. */
export interface Position {
  file: LevelFile;
  place?: number;
  moves?: readonly string[];
  maxStates?: number;
  /** Any win will do. That is found far sooner, but may not be a shortest one. */
  any?: boolean;
}

/** `solved` is a shortest win, and `winnable` any. `unsolvable` is a proof. `unknown` is the limit of states, or of memory. */
export type Solution =
  | { result: 'solved' | 'winnable'; turns: number; moves: string; states: number }
  | { result: 'unsolvable' | 'unknown'; states: number };

/**
 * The moves of a win, or how many moves to take back to be able to win. Keep to the `plan`: where it may
 * not be a shortest one, a new search at each move could lead in circles.
 */
export type Hint =
  | { plan: string[]; isShortest: boolean }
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

/** Moves as `--moves` takes them. */
export function spell(moves: readonly string[]): string {
  return writeRepeats<never>(moves).join(' ');
}

/** The states that follow from a world, which it uses up. A search for a shortest win has no use for guesses. */
export function spaceOf(
  game: Game,
  world: World,
  { maxStates, any }: Omit<Position, 'file'>,
): StateSpace {
  const guide = game.solving!.guide(world, any);
  return new StateSpace(game, world, any ? guide : { ...guide, guess: undefined }, maxStates);
}

/** A win from the start of a space. The progress is the share of the allowed states found so far. */
export function* searchSpace(space: StateSpace, any = false): Job<Solution> {
  const path = yield* new Searcher(space).find(
    START,
    (any ? likeliestFirst : shortestFirst)(space),
  );
  const states = space.size;
  if (typeof path === 'string')
    return { result: path === 'none' ? 'unsolvable' : 'unknown', states };
  const result = any ? 'winnable' : 'solved';
  const moves = space.movesOf(path.choices);
  return { result, turns: moves.length, moves: spell(moves), states };
}

/** A win with no lost life from a position. Throws an InputError for a level with chance in it. */
export function* solve(game: Game, position: Position): Job<Solution> {
  const refused = solverRefusal(game, position.file, position.place);
  if (refused) throw refused;
  const world = worldAt(game, position);
  if (world.status === 'won') return { result: 'solved', turns: 0, moves: '', states: 1 };
  if (world.status === 'lost') return { result: 'unsolvable', states: 1 };
  return yield* searchSpace(spaceOf(game, world, position), position.any);
}

/** A shortest win, or if the limit is reached first, any. Its progress then starts again from 0. */
export function* solveOrWin(game: Game, position: Position): Job<Solution> {
  const shortest = yield* solve(game, position);
  return shortest.result === 'unknown' ? yield* solve(game, { ...position, any: true }) : shortest;
}

/** How many moves to take back from a lost position. If one can be won, so can all before it: so it halves. */
function* undoNeeded(game: Game, position: Position): Job<Hint> {
  const { moves = [] } = position;
  let winnable = -1;
  let lost = moves.length;
  while (lost - winnable > 1) {
    const middle = (winnable + lost) >> 1;
    const earlier = { ...position, moves: moves.slice(0, middle), any: true };
    const { result } = yield* solve(game, earlier);
    if (result === 'winnable') winnable = middle;
    else if (result === 'unknown' && middle === 0) return { result };
    else lost = middle;
  }
  return winnable < 0 ? { result: 'unsolvable' } : { undo: moves.length - winnable };
}

/** What to tell a player who asks for help in a position that is not yet won. */
export function* hint(game: Game, position: Position): Job<Hint> {
  const solution = yield* solveOrWin(game, position);
  if (solution.result === 'unsolvable') return yield* undoNeeded(game, position);
  if (!('moves' in solution)) return { result: 'unknown' };
  const plan = [...expandRepeats(readMoves(game, solution.moves))];
  return { plan, isShortest: solution.result === 'solved' };
}
