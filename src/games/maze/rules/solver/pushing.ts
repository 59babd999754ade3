// A lower bound on the turns that it takes to cover every target, where only the player's pushes move a piece.
import type { BitGrid } from '../../../../grid/bit-grid.ts';
import { DX, DY, DIRECTIONS } from '../../../../grid/direction.ts';
import { hasComponent, query } from '../../../../kernel/ecs.ts';
import { findOn, playerOf, squareOf } from '../queries.ts';
import type { MazeWorld } from '../world.ts';
import { distancesTo, FAR, isOpen } from './distances.ts';
import type { Facts } from './facts.ts';
import { Matching } from './matching.ts';

/** With more pushable pieces than this, or more distances to keep, the bound would cost more than it saves. */
const MOST_PIECES = 64;
const MOST_DISTANCES = 2 ** 23;
/** How many pieces in a row may be found to hold each other still. */
const LONGEST_CHAIN = 5;

/** Whether the bound holds: the targets stay, no pushable piece is made or carried, and each has a square to itself. */
export function isOnlyPushed(world: MazeWorld, { isUnderstood, carries, made }: Facts): boolean {
  const { Target, Scenery, Pushable } = world.components;
  const targets = query(world, [Target]);
  const pieces = query(world, [Pushable]);
  if (!isUnderstood || carries || made.some(({ traits }) => traits.pushable ?? traits.target))
    return false;
  if (pieces.length > MOST_PIECES || targets.length * world.width * world.height > MOST_DISTANCES)
    return false;
  const movers = [playerOf(world), ...pieces];
  const isApart = new Set(movers.map((eid) => squareOf(world, eid))).size === movers.length;
  return isApart && targets.every((eid) => hasComponent(world, eid, Scenery));
}

export class PushBound {
  readonly #world: MazeWorld;
  readonly #barriers: BitGrid;
  /** For each square that has a target, the pushes to it from every square. */
  readonly #pushes: Int32Array[];
  /** The pushes from every square to the nearest target. */
  readonly #nearest: Int32Array;
  readonly #matching: Matching;
  readonly #isWalkingFree: boolean;
  /** The pieces' squares when the pushes were last worked out, and how many those were. */
  #squares: number[] = [-1];
  #total = 0;

  /** Steps are not counted if `isWalkingFree`, as they cannot be for a player who may wrap. */
  constructor(world: MazeWorld, barriers: BitGrid, isWalkingFree: boolean) {
    const { Target, Pushable } = world.components;
    const targets = [...new Set(query(world, [Target]).map((eid) => squareOf(world, eid)))];
    this.#world = world;
    this.#barriers = barriers;
    this.#pushes = targets.map((target) => distancesTo(barriers, [target], true));
    this.#nearest = distancesTo(barriers, targets, true);
    this.#matching = new Matching(query(world, [Pushable]).length);
    this.#isWalkingFree = isWalkingFree;
  }

  /** The pushes that are left, and the steps to the first of them. Infinity if the targets cannot be covered. */
  turnsLeft(): number {
    const world = this.#world;
    const pieces = query(world, [world.components.Pushable]);
    const squares = pieces.map((eid) => squareOf(world, eid));
    if (
      squares.length !== this.#squares.length ||
      squares.some((square, i) => square !== this.#squares[i])
    ) {
      this.#squares = squares;
      this.#total = this.#pushesLeft(squares);
    }
    return this.#total === 0 || this.#isWalkingFree
      ? this.#total
      : this.#total + this.#stepsToNearest(pieces);
  }

  /** Gives each target a piece of its own. If none is to spare, one that is stuck elsewhere loses the level. */
  #pushesLeft(squares: readonly number[]): number {
    const spare = squares.length - this.#pushes.length;
    if (spare < 0 || this.#pushes.length === 0) return Infinity;
    if (spare === 0 && squares.some((square) => this.#isStuck(square))) return Infinity;
    const total = this.#matching.leastCost(this.#pushes, squares);
    return total < FAR ? total : Infinity;
  }

  /** The steps that it takes to stand beside a piece, if nothing is in the way. */
  #stepsToNearest(pieces: readonly number[]): number {
    const { x, y } = this.#world.components.Position;
    const player = playerOf(this.#world);
    let least = Infinity;
    for (const eid of pieces)
      least = Math.min(least, Math.abs(x[eid] - x[player]) + Math.abs(y[eid] - y[player]));
    return Math.max(0, least - 1);
  }

  /** Whether the piece on a square is on no target, and will never be on one. */
  #isStuck(square: number): boolean {
    const { width } = this.#world;
    const pushes = this.#nearest[square];
    return (
      pushes === FAR ||
      (pushes > 0 && this.#isFrozen(square % width, Math.floor(square / width), []))
    );
  }

  /** Whether the piece at x and y can be pushed along neither axis, while those that are `held` stay. */
  #isFrozen(x: number, y: number, held: number[]): boolean {
    const withThis = [...held, y * this.#world.width + x];
    return DIRECTIONS.slice(0, 2).every((way) =>
      [1, -1].some((sign) => this.#isHeld(x + sign * DX[way], y + sign * DY[way], withThis)),
    );
  }

  /** Whether x and y will never be free: a barrier, or a piece that is held or frozen. Long chains are not followed. */
  #isHeld(x: number, y: number, held: number[]): boolean {
    const square = y * this.#world.width + x;
    if (!isOpen(this.#barriers, x, y) || held.includes(square)) return true;
    const hasPiece = findOn(this.#world, square, this.#world.components.Pushable) !== 0;
    return hasPiece && held.length < LONGEST_CHAIN && this.#isFrozen(x, y, held);
  }
}
