// Drawing where the mines beside the clues lie, so that every board that fits the clues is as likely as any other.
import { clamp } from '../../../grid/square.ts';
import { roll } from '../../../kernel/random.ts';
import type { Constraint } from './bot/risk.ts';

/** A hidden square beside a clue. */
interface Cell {
  square: number;
  /** Each constraint that it is part of, and how many of that one's squares come after it. */
  parts: { constraint: Constraint; left: number }[];
}

/** The mines that each half-settled constraint still lacks. */
type Needs = ReadonlyMap<Constraint, number>;

/** Keeps the weight of a possible layout a number above zero, however many clues there are. */
const WEIGHT = { least: 1e-200, most: 1e200 };

/** Takes next the constraint with the fewest squares left, so that few are half settled at a time. */
function orderSquares(constraints: readonly Constraint[]): number[] {
  const order = new Set<number>();
  let open = constraints.map(({ squares }) => ({ squares, begun: false }));
  while (open.length > 0) {
    const [first] = open.sort((a, b) => +b.begun - +a.begun || a.squares.length - b.squares.length);
    for (const square of first.squares) order.add(square);
    open = open.flatMap(({ squares, begun }) => {
      const left = squares.filter((square) => !order.has(square));
      return left.length > 0 ? { squares: left, begun: begun || left.length < squares.length } : [];
    });
  }
  return [...order];
}

/** The squares of all the constraints, in the order in which they are settled. */
function cellsOf(constraints: readonly Constraint[]): Cell[] {
  const left = new Map(constraints.map((constraint) => [constraint, constraint.squares.length]));
  return orderSquares(constraints).map((square) => {
    const own = constraints.filter(({ squares }) => squares.includes(square));
    for (const constraint of own) left.set(constraint, left.get(constraint)! - 1);
    return {
      square,
      parts: own.map((constraint) => ({ constraint, left: left.get(constraint)! })),
    };
  });
}

/** The needs once the cell has 0 or 1 mines; nothing if a clue could then not be met. */
function settle(needs: Needs, { parts }: Cell, mines: number): Needs | undefined {
  const next = new Map(needs);
  for (const { constraint, left } of parts) {
    const need = (needs.get(constraint) ?? constraint.mines) - mines;
    if (need < 0 || need > left) return undefined;
    if (left > 0) next.set(constraint, need);
    else next.delete(constraint);
  }
  return next;
}

/** Counts the boards that fit the clues, square by square, and then draws among them by those counts. */
export class MineLayouts {
  readonly #cells: Cell[];
  readonly #mines: number;
  /** The hidden squares that no clue is beside. */
  readonly #elsewhere: number;
  readonly #weights = new Map<string, number>();

  /** So many mines lie in so many hidden squares, those of the constraints included. */
  constructor(constraints: readonly Constraint[], hidden: { squares: number; mines: number }) {
    this.#cells = cellsOf(constraints);
    this.#mines = hidden.mines;
    this.#elsewhere = hidden.squares - this.#cells.length;
  }

  /** The squares that have a mine. If no board fits, as after an edit, there are none. */
  draw(key: number): number[] {
    const mined: number[] = [];
    let needs: Needs = new Map();
    for (const [index, cell] of this.#cells.entries()) {
      const [clear, mine] = [0, 1].map((n) => this.#weightAfter(index, needs, mined.length, n));
      if (clear + mine === 0) return [];
      const isMine = roll(key, cell.square) * (clear + mine) < mine;
      if (isMine) mined.push(cell.square);
      needs = settle(needs, cell, Number(isMine))!;
    }
    return mined;
  }

  /** In proportion to the boards on which the cell at `index` has 0 or 1 mines, after `used` before it. */
  #weightAfter(index: number, needs: Needs, used: number, mines: number): number {
    const next = settle(needs, this.#cells[index], mines);
    if (!next || used + mines > this.#mines) return 0;
    const weight = this.#weightFrom(index + 1, next, used + mines);
    if (weight === 0 || mines === 0) return weight;
    // One mine fewer lies elsewhere, which changes the ways to place the rest by this factor.
    const rest = this.#mines - used;
    const factor = rest > this.#elsewhere ? 1 : rest / (this.#elsewhere - rest + 1);
    return clamp(weight * factor, WEIGHT.least, WEIGHT.most);
  }

  /** The same for all the ways to settle the cells from `index` on. */
  #weightFrom(index: number, needs: Needs, used: number): number {
    if (index === this.#cells.length) return Number(this.#mines - used <= this.#elsewhere);
    const state = `${index} ${used} ${[...needs.values()].join('')}`;
    const weight =
      this.#weights.get(state) ??
      this.#weightAfter(index, needs, used, 0) + this.#weightAfter(index, needs, used, 1);
    this.#weights.set(state, weight);
    return weight;
  }
}
