// A walk to a goal: the shortest if one is near, and else one that heads for a far square.
// The search pauses now and then, so that no move takes long however large the board is.
import { DIRECTIONS, opposite } from '../../../../grid/direction.ts';
import {
  distance,
  neighbour,
  onBoard,
  pointOf,
  squareAt,
  type Point,
  type Size,
} from '../../../../grid/square.ts';

/** A step of a walk: the square that it ends on, and the direction that it takes. */
export interface Leg extends Point {
  direction: number;
}

export interface Destination {
  /** Whether the walk can end with a step in `direction` to `point`, which may be off the board. */
  isGoal(point: Point, direction: number): boolean;
  /** Where to head if no goal is near. */
  farSquare(): Point | undefined;
}

/** The search is breadth-first for this many squares, and after that pauses each time it has done as many. */
const NEAR_SQUARES = 4096;

export class RouteSearch {
  readonly #size: Size;
  readonly #start: Point;
  readonly #avoids: (point: Point) => boolean;
  readonly #destination: Destination;
  /** The direction in which each square was reached; 0 if it has not been. */
  readonly #cameBy: Uint8Array;
  #last?: Leg;

  /** Prepares to search a board of `size` from `start`, keeping off the squares that it `avoids`. */
  constructor(
    size: Size,
    start: Point,
    avoids: (point: Point) => boolean,
    destination: Destination,
  ) {
    this.#size = size;
    this.#start = start;
    this.#avoids = avoids;
    this.#destination = destination;
    this.#cameBy = new Uint8Array(size.width * size.height);
  }

  /** Searches, with pauses. Returns the walk, last leg first; empty if there is none. */
  *run(): Generator<void, Leg[]> {
    const queue = this.#expand(this.#start);
    let done = 0;
    for (; done < Math.min(queue.length, NEAR_SQUARES) && !this.#last; done++) {
      queue.push(...this.#expand(queue[done]));
    }
    const far = !this.#last && done < queue.length && this.#destination.farSquare();
    if (far) yield* this.#headFor(far, queue.slice(done));
    return this.#walk();
  }

  /** Goes on from `frontier`, always from the square that is nearest to `far`. */
  *#headFor(far: Point, frontier: Point[]): Generator<void> {
    const byDistance: number[][] = [];
    let nearest = 0;
    for (let done = 1, found = frontier; !this.#last; done++) {
      for (const point of found) {
        (byDistance[distance(point, far)] ??= []).push(squareAt(this.#size, point));
        nearest = Math.min(nearest, distance(point, far));
      }
      while (nearest < byDistance.length && !byDistance[nearest]?.length) nearest++;
      if (nearest === byDistance.length) return;
      found = this.#expand(pointOf(this.#size, byDistance[nearest].pop()!));
      if (done % (4 * NEAR_SQUARES) === 0) yield;
    }
  }

  /** Takes each step from a square. Returns the squares that are newly reached. */
  #expand(from: Point): Point[] {
    const reached = [];
    for (const direction of DIRECTIONS) {
      const to = neighbour(from, direction);
      if (this.#avoids(to)) continue;
      if (!this.#last && this.#destination.isGoal(to, direction)) this.#last = { ...to, direction };
      if (!onBoard(this.#size, to) || this.#cameBy[squareAt(this.#size, to)] !== 0) continue;
      this.#cameBy[squareAt(this.#size, to)] = direction;
      reached.push(to);
    }
    return reached;
  }

  /** The legs of the walk that was found, last first. */
  #walk(): Leg[] {
    const legs: Leg[] = [];
    for (let leg = this.#last; leg;) {
      legs.push(leg);
      const from = neighbour(leg, opposite(leg.direction));
      const isStart = distance(from, this.#start) === 0;
      leg = isStart ? undefined : { ...from, direction: this.#cameBy[squareAt(this.#size, from)] };
    }
    return legs;
  }
}
