// Searching a space of states, best first. The order decides whether the win that it finds is a shortest one.
import { enlarged } from '../components.ts';
import type { Job } from '../job.ts';
import { roomFor } from './room.ts';
import { FULL, WON, type StateSpace } from './state-space.ts';

export interface Goal {
  /** The lowest goes first. It must be a whole number that rises with the turns, if a path is to be shortest. */
  priority(state: number, turns: number): number;
  /** Whether a state is tried again once a shorter path to it is found. */
  retries?: boolean;
  /** States with a higher priority are left untried. */
  worst?: number;
  /** Whether a state will do as well as a win. */
  accepts?(state: number): boolean;
}

/** `none` is a proof that there is no such path. */
export type Outcome = { choices: number[]; states: number[] } | 'none' | 'full';

/** The order in which the first win is a shortest one: A*, by the guide's lower bound. */
export function shortestFirst(space: StateSpace): Goal {
  return { priority: (state, turns) => turns + space.bounds[state], retries: true };
}

/** A guess counts as much as this many turns already taken. */
const GREED = 16;

/** The order that finds some win soonest. */
export function likeliestFirst(space: StateSpace): Goal {
  return { priority: (state, turns) => GREED * space.guesses[state] + turns };
}

/** States by priority. Of equals the newest comes first, since it is the farthest on. */
class Queue {
  readonly #buckets = new Map<number, number[]>();
  #first: number[] = [];
  priority = Infinity;

  /** Adds a state. */
  push(state: number, priority: number): void {
    let bucket = this.#buckets.get(priority);
    if (!bucket) this.#buckets.set(priority, (bucket = []));
    bucket.push(state);
    if (priority > this.priority) return;
    this.priority = priority;
    this.#first = bucket;
  }

  /** Takes the first state out, and leaves its priority in `priority`. Nothing if there is none. */
  pop(): number | undefined {
    if (this.#first.length > 0) return this.#first.pop();
    this.#buckets.delete(this.priority);
    this.priority = Infinity;
    for (const priority of this.#buckets.keys()) this.priority = Math.min(this.priority, priority);
    this.#first = this.#buckets.get(this.priority) ?? [];
    return this.#buckets.size > 0 ? this.pop() : undefined;
  }
}

/** Searches of one space, one after another. They share its states, but not their paths. */
export class Searcher {
  readonly #space: StateSpace;
  /** By state: the number of the last search that reached it, and in how many turns, from where and by which choice. */
  #searches = new Uint32Array(1024);
  #turns = new Uint32Array(1024);
  #parents = new Uint32Array(1024);
  #choices = new Uint32Array(1024);
  #search = 0;

  /** Takes the space to search. */
  constructor(space: StateSpace) {
    this.#space = space;
  }

  /** A path from a state to a win, or to what else the goal accepts. The progress is how full the space is. */
  *find(from: number, goal: Goal): Job<Outcome> {
    const queue = new Queue();
    this.#search++;
    this.#reach(from, from, 0, 0);
    queue.push(from, goal.priority(from, 0));
    for (let tried = 1; ; tried++) {
      const state = queue.pop();
      if (state === undefined || queue.priority > (goal.worst ?? Infinity)) return 'none';
      // A state that was reached again by a shorter path is in the queue twice.
      if (queue.priority !== goal.priority(state, this.#turns[state])) continue;
      const outcome = this.#expand(state, goal, queue);
      if (outcome) return outcome;
      if (tried % 256 === 0) yield this.#space.share;
    }
  }

  /** The choices and the states of the last search's path to a state that it reached. */
  pathTo(last: number): Exclude<Outcome, string> {
    const states = [last];
    while (this.#turns[states.at(-1)!] > 0) states.push(this.#parents[states.at(-1)!]);
    states.reverse();
    return { states, choices: states.slice(1).map((state) => this.#choices[state]) };
  }

  /** Tries each move from a state. Returns the outcome, once there is one. */
  #expand(state: number, goal: Goal, queue: Queue): Outcome | undefined {
    const successors = this.#space.successors(state);
    const { choices } = this.#space;
    const turns = this.#turns[state] + 1;
    for (let i = 0; i < successors.length; i++) {
      const next = successors[i];
      if (next === WON || (next >= 0 && goal.accepts?.(next)))
        return this.#pathThrough(state, choices[i]);
      if (next < 0 || !this.#isBetter(next, turns, goal)) continue;
      this.#reach(next, state, choices[i], turns);
      queue.push(next, goal.priority(next, turns));
    }
    return successors.includes(FULL) ? 'full' : undefined;
  }

  /** Whether a path of so many turns to a state is the first, or is shorter and that counts. */
  #isBetter(state: number, turns: number, { retries = false }: Goal): boolean {
    if (state >= this.#searches.length || this.#searches[state] !== this.#search) return true;
    return retries && turns < this.#turns[state];
  }

  /** The path to a state, and one more choice. */
  #pathThrough(state: number, choice: number): Outcome {
    const path = this.pathTo(state);
    path.choices.push(choice);
    return path;
  }

  /** Notes the path to a state. */
  #reach(state: number, parent: number, choice: number, turns: number): void {
    if (state >= this.#turns.length) {
      this.#searches = enlarged(this.#searches, roomFor(state));
      this.#turns = enlarged(this.#turns, roomFor(state));
      this.#parents = enlarged(this.#parents, roomFor(state));
      this.#choices = enlarged(this.#choices, roomFor(state));
    }
    this.#searches[state] = this.#search;
    this.#turns[state] = turns;
    this.#parents[state] = parent;
    this.#choices[state] = choice;
  }
}
