// Finding a way where walking and firing will not do: pushing, breaking, opening, or whatever a trait allows.
// It is a breadth-first search over the real systems, with the robots standing still.
import { distance, type Point } from '../../../../grid/square.ts';
import { copyWorld, type WorldCopy } from '../../../../kernel/copy.ts';
import { mix } from '../../../../kernel/random.ts';
import type { TickRules } from '../../../../kernel/tick.ts';
import type { Dice } from '../chance.ts';
import { BIT, BY_ROBOT } from '../components.ts';
import { eventsOf } from '../events.ts';
import { ammoOf } from '../progress.ts';
import { has, piecesOf, robotsOf, shotsOf } from '../queries.ts';
import { chaseSystems } from '../systems/list.ts';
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
/** The work of one search: its turns, each counted by the entities in it. */
const BUDGET = 600_000;
/** The turns to wait for a shot to land. */
const LONGEST_FLIGHT = 24;
const NO_CHANCE: Dice = { decide: (chance) => chance === 1, pick: () => -1 };

/** What is left to do: the robots' hp. */
function hpLeft(world: MazeWorld): number {
  const { hp } = world.components.Health;
  return robotsOf(world).reduce(
    (sum, robot) => sum + (has(world, robot, BIT.Health) ? hp[robot] : 0),
    0,
  );
}

/** A number that changes when a piece is hurt, goes, opens or shuts; but not when it is pushed. */
function boardHash(world: MazeWorld): number {
  const { Health, Gate } = world.components;
  let hash = 0;
  for (const piece of piecesOf(world)) {
    const hp = has(world, piece, BIT.Health) ? Health.hp[piece] : 0;
    const open = has(world, piece, BIT.Gate) ? Gate.open[piece] : 0;
    hash = (hash + mix(mix(world.serial[piece]) + 2 * hp + open)) | 0;
  }
  return hash;
}

export class Planner {
  readonly #scratch: Scratch;
  readonly #rules: TickRules<MazeWorld>;
  readonly #hp: number;
  readonly #ammo: number;
  readonly #queue: Node[] = [];
  readonly #seen = new Set<string>();
  #work = 0;
  #goal?: Node;

  /** Starts from the scratch world as it stands. */
  constructor(scratch: Scratch) {
    const { world, player } = scratch;
    this.#scratch = scratch;
    this.#rules = scratch.rulesWithout(chaseSystems);
    this.#hp = hpLeft(world);
    this.#ammo = ammoOf(world) ?? Infinity;
    this.#queue.push({ copy: copyWorld(world), player, moves: [] });
  }

  /** The moves, last first, that win, hurt a robot or gain ammo; none if none is found. The world is put back. */
  plan(): PlannedMove[] {
    const [start] = this.#queue;
    this.#scratch.world.dice = NO_CHANCE;
    this.#tryFire(start);
    for (const node of this.#queue) {
      if (this.#goal || this.#work > BUDGET) break;
      for (const move of STEPS) this.#tryStep(node, move);
    }
    this.#scratch.restore(start.copy);
    const moves = [];
    for (let node = this.#goal; node; node = node.before) moves.push(...node.moves.toReversed());
    return moves;
  }

  /** Plays a move, and adds it to `moves`. Returns false if the player is hit. */
  #play(move: Move, moves: PlannedMove[]): boolean {
    moves.push({ ...this.#scratch.player, move });
    this.#work += this.#queue[0].copy.rows.length / 8 + 10;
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
    const last = eventsOf(world).find((event) => event.type === 'piece-pushed') ?? before.pushed;
    const pushed = last && distance(last, player) <= 2 ? last : undefined;
    const node = { copy: copyWorld(world), player, moves, before, pushed };
    const gainsAmmo = (ammoOf(world) ?? 0) > this.#ammo;
    if (world.status === 'won' || hpLeft(world) < this.#hp || gainsAmmo) this.#goal ??= node;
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
