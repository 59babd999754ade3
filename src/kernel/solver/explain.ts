// What an author can learn from the solver beside its verdict: spare pieces, the first trap, the nearest miss.
import type { Game, Part } from '../game.ts';
import type { Job } from '../job.ts';
import { likeliestFirst, Searcher, shortestFirst } from './search.ts';
import {
  solve,
  solveOrWin,
  spaceOf,
  spell,
  worldAt,
  type Position,
  type Solution,
} from './solve.ts';
import { DEFAULT_MAX_STATES, DOOMED, FULL, START, StateSpace } from './state-space.ts';

export interface Insight {
  /** The pieces and robots whose removal leaves the shortest win as long as it was. */
  unneeded: Omit<Part, 'remove'>[];
  /** The fewest moves after which the player is alive, but cannot win; null if there are none. */
  trap: string | null;
  /** For a level that cannot be won, the moves that came nearest; else null. */
  closest: string | null;
  /** Those of the three that the limit left open. Their values are the best that was found. */
  unsettled: ('unneeded' | 'trap' | 'closest')[];
}

export type Explanation = Solution & Insight;

/** A finding, and whether the limit kept it from being proved. */
type Finding<Value> = { value: Value; isOpen: boolean };

/** Whether the shortest win is still `turns` long without one part. Nothing if the limit is reached first. */
function* isUnneeded(
  game: Game,
  position: Position,
  part: number,
  turns: number,
): Job<boolean | undefined> {
  const world = worldAt(game, position);
  game.solving!.parts(world)[part].remove();
  const space = spaceOf(game, world, { maxStates: position.maxStates });
  const path = yield* new Searcher(space).find(START, { ...shortestFirst(space), worst: turns });
  return path === 'full' ? undefined : path !== 'none' && path.choices.length === turns;
}

/** Tries the level without each of its parts in turn. */
function* findUnneeded(
  game: Game,
  position: Position,
  turns: number,
): Job<Finding<Insight['unneeded']>> {
  const value: Insight['unneeded'] = [];
  let isOpen = false;
  for (const [part, { x, y, letter }] of game.solving!.parts(worldAt(game, position)).entries()) {
    const verdict = yield* isUnneeded(game, position, part, turns);
    if (verdict) value.push({ x, y, letter });
    isOpen ||= verdict === undefined;
  }
  return { value, isOpen };
}

/** Asks of one state after another whether it can be won. Each win that it finds shortens the later searches. */
class Prover {
  readonly #space: StateSpace;
  readonly #searcher: Searcher;
  readonly #winnable = new Set<number>();

  /** Takes the space that the states are in. */
  constructor(space: StateSpace) {
    this.#space = space;
    this.#searcher = new Searcher(space);
  }

  /** Nothing if the space fills up first. */
  *canWin(state: number): Job<boolean | undefined> {
    if (this.#winnable.has(state)) return true;
    const goal = {
      ...likeliestFirst(this.#space),
      accepts: (next: number) => this.#winnable.has(next),
    };
    const path = yield* this.#searcher.find(state, goal);
    if (typeof path === 'string') return path === 'none' ? false : undefined;
    for (const onTheWay of path.states) this.#winnable.add(onTheWay);
    return true;
  }
}

/** Moves, last first, as a linked list. */
type Line = { move: string; before: Line } | undefined;

/** The moves of a line, spelt out. */
function spellLine(line: Line): string {
  const moves = [];
  for (let last = line; last; last = last.before) moves.push(last.move);
  return spell(moves.reverse());
}

/** The search for a trap may play this many moves for each state that the limit allows. */
const MOVES_PER_STATE = 8;

/** Goes through the states breadth first, until one has no win. An open finding may not be the first trap. */
// oxlint-disable-next-line max-lines-per-function -- one breadth-first search, with each way that it ends
function* findTrap(game: Game, position: Position): Job<Finding<string | null>> {
  const world = worldAt(game, position);
  const space = new StateSpace(game, world, game.solving!.guide(world), position.maxStates);
  const mostPlayed = MOVES_PER_STATE * (position.maxStates ?? DEFAULT_MAX_STATES);
  const prover = new Prover(space);
  const lines = new Map<number, Line>([[START, undefined]]);
  let isOpen = false;
  for (const [state, before] of lines) {
    const successors = space.successors(state);
    for (const [i, move] of space.movesOf(space.choices).entries()) {
      const next = successors[i];
      if (lines.has(next) || (next < 0 && next !== DOOMED && next !== FULL)) continue;
      const line = { move, before };
      const isSpent = next === FULL || space.played > mostPlayed;
      const canWin = next !== DOOMED && (isSpent ? undefined : yield* prover.canWin(next));
      if (canWin === false) return { value: spellLine(line), isOpen };
      isOpen ||= canWin === undefined;
      if (next !== FULL) lines.set(next, line);
    }
    if (space.played > 2 * mostPlayed) return { value: null, isOpen: true };
  }
  return { value: null, isOpen };
}

/** Goes through every state, with no cuts, for the one that the guide puts nearest to a win. */
function* findClosest(game: Game, position: Position): Job<Finding<string>> {
  const world = worldAt(game, position);
  const guide = game.solving!.guide(world);
  const uncut = { ...guide, bound: () => 0, guess: () => guide.guess!(Infinity) };
  const space = new StateSpace(game, world, uncut, position.maxStates);
  const searcher = new Searcher(space);
  const outcome = yield* searcher.find(START, shortestFirst(space));
  let best = START;
  // States are numbered as they are found, so the first of equals takes the fewest moves.
  for (let state = START; state < space.size; state++)
    if (space.guesses[state] < space.guesses[best]) best = state;
  return { value: spell(space.movesOf(searcher.pathTo(best).choices)), isOpen: outcome === 'full' };
}

/** The findings that suit a verdict. */
function* findingsFor(
  game: Game,
  position: Position,
  solution: Solution,
): Job<Partial<Record<keyof Insight, Finding<unknown>>>> {
  const open = { value: null, isOpen: true };
  const noneKnown = { value: [], isOpen: true };
  if (solution.result === 'unsolvable') return { closest: yield* findClosest(game, position) };
  if (!('turns' in solution)) return { unneeded: noneKnown, trap: open, closest: open };
  const isShortest = solution.result === 'solved';
  const unneeded = isShortest ? yield* findUnneeded(game, position, solution.turns) : noneKnown;
  return { unneeded, trap: yield* findTrap(game, position) };
}

/** The verdict with its insight. Each of its searches has the position's limit, and its own progress from 0. */
export function* explain(game: Game, position: Position): Job<Explanation> {
  const solution = yield* (position.any ? solve : solveOrWin)(game, position);
  const findings = Object.entries(yield* findingsFor(game, position, solution));
  const values = Object.fromEntries(findings.map(([name, { value }]) => [name, value]));
  const unsettled = findings.flatMap(([name, { isOpen }]) =>
    isOpen ? name : [],
  ) as Insight['unsettled'];
  return { ...solution, unneeded: [], trap: null, closest: null, ...values, unsettled };
}
