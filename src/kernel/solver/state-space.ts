// The states that can be reached from a position, found by playing each move through the real systems.
import { enlarged } from '../components.ts';
import { copyWorld, restoreCopy, type WorldCopy } from '../copy.ts';
import type { Game, Guide } from '../game.ts';
import { playTick, systemsFor, type TickRules } from '../tick.ts';
import type { World } from '../world.ts';
import { KeyTable } from './key-table.ts';
import { roomFor } from './room.ts';
import { StateKeys } from './state-keys.ts';

export const DEFAULT_MAX_STATES = 1_000_000;

/** A space is full once its states take this much memory. */
const MEMORY_BUDGET = 288 * 2 ** 20;
/** What a state costs beside its key: its estimates, its path and its place in a queue. */
const STATE_BYTES = 32;

/** Where a move leads, if not to a state: a win, a lost life, a state with no win, or one more than there is room for. */
export const WON = -1;
export const FAILED = -2;
export const DOOMED = -3;
export const FULL = -4;

/** The number of the state that a space starts from. */
export const START = 0;

export class StateSpace {
  readonly guide: Guide;
  /** By state: the guide's lower bound on the turns left, and its guess. */
  bounds = new Uint32Array(1024);
  guesses = new Uint32Array(1024);
  /** How many moves have been played. */
  played = 0;
  /** What `successors` last tried: strides, or else indexes into the guide's moves. */
  choices: number[] = [];
  readonly #start: WorldCopy | undefined;
  readonly #game: Game;
  readonly #rules: TickRules<World>;
  readonly #world: World;
  readonly #keys: StateKeys;
  readonly #table = new KeyTable();
  readonly #maxStates: number;

  /** It uses the world up, whose level must still be in play. */
  constructor(game: Game, world: World, guide: Guide, maxStates = DEFAULT_MAX_STATES) {
    this.guide = guide;
    this.#game = game;
    this.#rules = { ...game, systems: systemsFor(game.systems, world) };
    this.#world = world;
    this.#keys = new StateKeys(world, game.indexUpdates);
    this.#maxStates = maxStates;
    this.#start = guide.strides && copyWorld(world);
    guide.normalize();
    this.#table.find(this.#keys.read());
    this.#add(Math.min(guide.bound(), 2 ** 30));
  }

  /** How many states have been found. They are numbered from `START`. */
  get size(): number {
    return this.#table.size;
  }

  /** How full it is, from 0 to 1. */
  get share(): number {
    return this.size / this.#maxStates;
  }

  /** For each of the `choices`, which it sets, the state that it leads to, or `WON` and the like. */
  successors(state: number): number[] {
    const key = this.#table.keyOf(state);
    const { moves, strides } = this.guide;
    this.#restore(key);
    this.choices = strides?.list(state === START) ?? this.#movesToTry(state);
    if (this.choices.length === 0) this.#keys.read();
    return this.choices.map((choice, i) => {
      if (i > 0) this.#restore(key);
      return this.#play(strides?.leap(choice) ?? moves[choice]);
    });
  }

  /** The moves that a line of choices from the start comes to. Strides are played out, move by move. */
  movesOf(choices: readonly number[]): string[] {
    const { moves, strides } = this.guide;
    if (!strides) return choices.map((choice) => moves[choice]);
    restoreCopy(this.#game, this.#world, this.#start!);
    return choices.flatMap((stride) => {
      const walk = strides.movesOf(stride);
      for (const move of walk) playTick(this.#rules, this.#world, move);
      return walk;
    });
  }

  /** What a level starts with may not have settled yet, so there no move is passed over. */
  #movesToTry(state: number): number[] {
    const { guide } = this;
    const tried: number[] = [];
    guide.moves.forEach(
      (move, i) => (state === START || guide.isWorthTrying(move)) && tried.push(i),
    );
    return tried;
  }

  /** Puts a state into the world. */
  #restore(key: readonly number[]): void {
    this.#keys.write(key);
    if (!this.#game.indexUpdates) this.#game.reindex?.(this.#world);
  }

  /** Plays a move on the world as it stands, and says where it leads. */
  #play(move: string): number {
    const isSafe = playTick(this.#rules, this.#world, move, this.#game.solving!.failure);
    const { status } = this.#world;
    this.played++;
    this.guide.normalize();
    const key = this.#keys.read();
    if (!isSafe || status !== 'playing') return isSafe && status === 'won' ? WON : FAILED;
    const known = this.#table.find(key);
    if (known >= 0) return known;
    const bound = this.guide.bound();
    if (bound === Infinity) return DOOMED;
    return this.#isFull() ? FULL : this.#add(bound);
  }

  /** Whether there is no room for another state. */
  #isFull(): boolean {
    const bytes = this.#table.bytes + this.#keys.bytes + STATE_BYTES * this.size;
    return this.size >= this.#maxStates || bytes > MEMORY_BUDGET;
  }

  /** Keeps the state that the world is in. */
  #add(bound: number): number {
    const state = this.#table.add();
    if (state === this.bounds.length) {
      this.bounds = enlarged(this.bounds, roomFor(state));
      this.guesses = enlarged(this.guesses, roomFor(state));
    }
    this.bounds[state] = Math.max(1, bound);
    this.guesses[state] = this.guide.guess?.(bound) ?? 0;
    return state;
  }
}
