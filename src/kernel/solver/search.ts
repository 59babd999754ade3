// Finding a shortest win by breadth-first search, over the real systems.
import { restoreCopy } from '../copy.ts';
import type { Game, Solving } from '../game.ts';
import type { Job } from '../job.ts';
import { writeRepeats } from '../moves.ts';
import { playTick, systemsFor, type TickRules } from '../tick.ts';
import type { World } from '../world.ts';
import { StateKeys } from './state-keys.ts';

export const DEFAULT_MAX_STATES = 1_000_000;

/** The search gives up once its states take this much memory. */
const MEMORY_BUDGET = 288 * 2 ** 20;
/** What a state costs beside its key's characters: a string, and its places in a Set and three lists. */
const STATE_BYTES = 88;

/** `unsolvable` is a proof: every state was tried. `unknown` is the limit of states, or of memory. */
export type Solution =
  | { result: 'solved'; turns: number; moves: string; states: number }
  | { result: 'unsolvable' | 'unknown'; states: number };

/** One search. It uses up the world that it is given. */
export class Search {
  readonly #game: Game;
  readonly #solving: Solving;
  readonly #rules: TickRules<World>;
  readonly #world: World;
  readonly #keys: StateKeys;
  readonly #seen = new Set<string>();
  /** The states in the order in which they were found, each with the state and the move before it. */
  readonly #queue: string[] = [];
  readonly #parents: number[] = [];
  readonly #moves: string[] = [];
  #bytes = 0;
  /** How many states have had their moves tried. */
  expanded = 0;

  /** The level must still be in play, and the game must have `solving`. */
  constructor(game: Game, world: World) {
    this.#game = game;
    this.#solving = game.solving!;
    this.#rules = { ...game, systems: systemsFor(game.systems, world) };
    this.#world = world;
    this.#keys = new StateKeys(world);
    this.#add(this.#key(), -1, '');
  }

  /** How many states have been found. */
  get states(): number {
    return this.#queue.length;
  }

  /** Tries each move from the next state in the queue. Returns the result, once there is one. */
  expand(maxStates: number): Solution | undefined {
    if (this.expanded === this.states) return { result: 'unsolvable', states: this.states };
    const parent = this.expanded++;
    const copy = this.#keys.decode(this.#queue[parent]);
    for (const move of this.#solving.moves) {
      restoreCopy(this.#game, this.#world, copy);
      if (!playTick(this.#rules, this.#world, move, this.#solving.failure)) continue;
      if (this.#world.status === 'won') return this.#win(parent, move);
      const key = this.#world.status === 'playing' && this.#key();
      if (!key || this.#seen.has(key)) continue;
      if (this.#isFull(maxStates)) return { result: 'unknown', states: this.states };
      this.#add(key, parent, move);
    }
    return undefined;
  }

  /** The key of the world, once what cannot matter has been cleared from it. */
  #key(): string {
    this.#solving.normalize(this.#world);
    return this.#keys.encode();
  }

  /** Whether there is no room for another state. */
  #isFull(maxStates: number): boolean {
    return this.states >= maxStates || this.#bytes + this.#keys.bytes > MEMORY_BUDGET;
  }

  /** Queues a new state. */
  #add(key: string, parent: number, move: string): void {
    this.#seen.add(key);
    this.#queue.push(key);
    this.#parents.push(parent);
    this.#moves.push(move);
    this.#bytes += STATE_BYTES + 2 * key.length;
  }

  /** Follows the states' parents back to the start, to spell the moves. */
  #win(from: number, last: string): Solution {
    const moves = [last];
    for (let state = from; state > 0; state = this.#parents[state]) moves.push(this.#moves[state]);
    moves.reverse();
    return {
      result: 'solved',
      turns: moves.length,
      moves: writeRepeats<never>(moves).join(' '),
      states: this.states,
    };
  }
}

/** It leaves the world in no useful state. The progress is the share of the allowed states found so far. */
export function* search(game: Game, world: World, maxStates = DEFAULT_MAX_STATES): Job<Solution> {
  const found = new Search(game, world);
  for (;;) {
    const solution = found.expand(maxStates);
    if (solution) return solution;
    if (found.expanded % 64 === 0) yield found.states / maxStates;
  }
}
