// Finding a way where walking and firing will not do: pushing, breaking, opening, or whatever a trait allows.
// It is a breadth-first search over the real systems, with the robots standing still.
import { distance, type Point } from '../../../../grid/square.ts';
import { columnsFor } from '../../../../kernel/columns.ts';
import { copyWorld, type WorldCopy } from '../../../../kernel/copy.ts';
import { hasComponent, query } from '../../../../kernel/ecs.ts';
import { mix, mixText } from '../../../../kernel/random.ts';
import type { TickRules } from '../../../../kernel/tick.ts';
import type { Dice } from '../chance.ts';
import { BY_ROBOT } from '../components.ts';
import { ammoOf } from '../progress.ts';
import { shotsOf, squareOf } from '../queries.ts';
import { itemsOf } from '../reactions/items.ts';
import { isCovered } from '../systems/exit-wrap.ts';
import { chaseSystems } from '../systems/list.ts';
import { legsOf } from '../trail.ts';
import type { Move } from '../turn.ts';
import type { MazeWorld } from '../world.ts';
import type { Scratch } from './scratch.ts';

/** A move of a plan, and the square of the scratch world that the player makes it from. */
export interface PlannedMove extends Point {
  move: Move;
}

/** A state of the search. */
interface Node {
  copy: WorldCopy;
  player: Point;
  /** The moves from the node `before`. */
  moves: PlannedMove[];
  before?: Node;
  /** Where the last piece that was pushed is, while the player stays near it. */
  pushed?: Point;
}

const STEPS: readonly Move[] = ['up', 'down', 'left', 'right'];
/** The most `Scratch.work` that one search may do. */
const BUDGET = 600_000;
/** The turns to wait for a shot to land. */
const LONGEST_FLIGHT = 24;
const NO_CHANCE: Dice = { decide: (chance) => chance === 1, pick: () => -1 };

/** What is left to do: the targets to cover, or the robots' hp, unless only a piece can win. */
function workLeft(world: MazeWorld): number {
  const { Target, Robot, Health } = world.components;
  const { goal } = world.level.rules;
  if (goal === 'custom') return 0;
  if (goal === 'cover')
    return query(world, [Target]).filter((target) => !isCovered(world, target)).length;
  return query(world, [Robot, Health]).reduce((sum, robot) => sum + Health.hp[robot], 0);
}

/** A number for a piece's values. A pushable piece's square is left out. */
function pieceHash(world: MazeWorld, piece: number): number {
  const { Position, Step, Pushable } = world.components;
  const ignored: unknown[] = [Position.x, Position.y, Step.direction];
  let hash = hasComponent(world, piece, Pushable) ? 1 : mix(2 + squareOf(world, piece));
  for (const column of columnsFor(world, piece)) {
    if (!ignored.includes(column)) hash = mix(hash + column[piece]);
  }
  return hash;
}

/** A number that changes with the pieces and the items, but not when a piece is pushed. */
function boardHash(world: MazeWorld): number {
  const pieces = query(world, [world.components.Piece]);
  const items = mixText(JSON.stringify(itemsOf(world)));
  return pieces.reduce((hash, piece) => (hash + pieceHash(world, piece)) | 0, items);
}

export class Planner {
  readonly #scratch: Scratch;
  readonly #rules: TickRules<MazeWorld>;
  readonly #workLeft: number;
  readonly #ammo: number;
  /** Among reactions, waiting can change the board too. */
  readonly #moves: readonly Move[];
  readonly #queue: Node[] = [];
  readonly #seen = new Set<string>();
  #goal?: Node;

  /** Starts from the scratch world as it stands. */
  constructor(scratch: Scratch) {
    const { world, player } = scratch;
    this.#scratch = scratch;
    this.#rules = scratch.rulesWithout(chaseSystems);
    this.#workLeft = workLeft(world);
    this.#ammo = ammoOf(world) ?? Infinity;
    this.#moves = scratch.hasReactions ? [...STEPS, 'wait'] : STEPS;
    this.#queue.push({ copy: copyWorld(world), player, moves: [] });
  }

  /** The moves, last first, that win, leave less to do or gain ammo; none if none is found. The world is put back. */
  plan(): PlannedMove[] {
    const [start] = this.#queue;
    const lastWork = this.#scratch.work + BUDGET;
    this.#scratch.world.dice = NO_CHANCE;
    this.#tryFire(start);
    for (const node of this.#queue) {
      if (this.#goal || this.#scratch.work > lastWork) break;
      for (const move of this.#moves) this.#tryStep(node, move);
    }
    this.#scratch.restore(start.copy);
    const moves = [];
    for (let node = this.#goal; node; node = node.before) moves.push(...node.moves.toReversed());
    return moves;
  }

  /** Plays a move, and adds it to `moves`. Returns false if the player is hit. */
  #play(move: Move, moves: PlannedMove[]): boolean {
    moves.push({ ...this.#scratch.player, move });
    return this.#scratch.play(move, this.#rules);
  }

  /** Tries a step from `before`, and then a shot from where it ends. */
  #tryStep(before: Node, move: Move): void {
    const moves: PlannedMove[] = [];
    this.#scratch.restore(before.copy);
    if (!this.#play(move, moves)) return;
    const node = this.#arrive(before, moves);
    if (this.#isNew(node, move)) this.#tryFire(node);
  }

  /** Tries a shot from `before`, and waits for it to land. */
  #tryFire(before: Node): void {
    const { world } = this.#scratch;
    const moves: PlannedMove[] = [];
    this.#scratch.restore(before.copy);
    do {
      if (!this.#play(moves.length === 0 ? 'fire' : 'wait', moves)) return;
    } while (
      moves.length < LONGEST_FLIGHT &&
      shotsOf(world).some((shot) => world.components.Shot.owner[shot] !== BY_ROBOT)
    );
    this.#arrive(before, moves);
  }

  /** Makes a node of the scratch world, and keeps it if it is the goal or a new state. */
  #arrive(before: Node, moves: PlannedMove[]): Node {
    const { world, player } = this.#scratch;
    const last = legsOf(world).findLast(({ sort }) => sort === 'pushable') ?? before.pushed;
    const pushed = last && distance(last, player) <= 2 ? { x: last.x, y: last.y } : undefined;
    const node = { copy: copyWorld(world), player, moves, before, pushed };
    const gainsAmmo = (ammoOf(world) ?? 0) > this.#ammo;
    if (world.status === 'won' || workLeft(world) < this.#workLeft || gainsAmmo)
      this.#goal ??= node;
    else if (this.#isNew(node, '')) this.#queue.push(node);
    return node;
  }

  /**
   * Whether no node like this has been seen for `purpose`. Alike are those that differ only in shots,
   * or in where pieces away from the player were pushed: else crates would make too many to try.
   */
  #isNew({ player, pushed }: Node, purpose: string): boolean {
    const key = [
      purpose,
      player.x,
      player.y,
      pushed?.x,
      pushed?.y,
      boardHash(this.#scratch.world),
    ].join();
    return !this.#seen.has(key) && Boolean(this.#seen.add(key));
  }
}
