// What the bot would do if nothing could hurt it: shoot, walk to where it can shoot, clear a way, or leave.
import { DIRECTION_NAMES, opposite } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { distance, neighbour, type Point } from '../../../../grid/square.ts';
import { needsOpening } from '../layout.ts';
import { playerOf, robotsOf } from '../queries.ts';
import { mayLeave } from '../systems/exit-wrap.ts';
import type { Move } from '../turn.ts';
import { REACH } from './look-ahead.ts';
import { Planner, type PlannedMove } from './plan.ts';
import { RouteSearch, type Destination, type Leg } from './route.ts';
import type { Scratch } from './scratch.ts';
import { hasPieces, type Sight } from './sight.ts';
import { Survey } from './survey.ts';

/** A route longer than this is followed from memory, as a search of a huge board is slow. */
const LONG_ROUTE = 40;
/** After finding no plan it lets this many turns pass before it tries again; twice as many each time. */
const FIRST_PLANNING_PAUSE = 4;

/** A decision that may take several turns to reach, and the square that the player waits on meanwhile. */
interface Pending {
  from: Point;
  job: Generator<void, void>;
}

export class Intent {
  #survey!: Survey;
  #scratch!: Scratch;
  /** The rest of a walk and of a plan, each last first. */
  #route: Leg[] = [];
  #plan: PlannedMove[] = [];
  #pending?: Pending;
  #pause = FIRST_PLANNING_PAUSE;
  #turnsToPause = 0;

  /** The move that makes progress. The scratch world must hold the sight, and is left as it was. */
  next(sight: Sight, scratch: Scratch): Move {
    const { world } = scratch;
    if (scratch !== this.#scratch) this.#forget();
    this.#scratch = scratch;
    this.#survey = new Survey(sight, world);
    this.#turnsToPause--;
    if (this.#planGoesOn()) return this.#plan.pop()!.move;
    if (this.#survey.hasTarget(sight.player, world.components.Player.facing[playerOf(world)]))
      return 'fire';
    if (!this.#routeGoesOn()) this.#think();
    const leg = this.#route.pop();
    return leg ? (DIRECTION_NAMES[leg.direction] as Move) : (this.#plan.pop()?.move ?? 'wait');
  }

  /** Drops what was decided on another level. */
  #forget(): void {
    this.#route = [];
    this.#plan = [];
    this.#pending = undefined;
    this.#pause = FIRST_PLANNING_PAUSE;
    this.#turnsToPause = 0;
  }

  /** Whether the plan's next move is from where the player stands. If not, the plan is dropped. */
  #planGoesOn(): boolean {
    const next = this.#plan.at(-1);
    if (next && distance(next, this.#survey.sight.player) > 0) this.#plan = [];
    return this.#plan.length > 0;
  }

  /** Whether the route is long, goes on from where the player stands, and has no robot near. */
  #routeGoesOn(): boolean {
    const { world, player } = this.#scratch;
    const next = this.#route.at(-1);
    if (!next || this.#route.length < LONG_ROUTE || this.#survey.avoids(next)) return false;
    if (robotsOf(world).some((robot) => distance(positionOf(world, robot), player) <= REACH))
      return false;
    return distance(neighbour(next, opposite(next.direction)), this.#survey.sight.player) === 0;
  }

  /** Does one turn's worth of deciding, which on a small board is all of it. */
  #think(): void {
    const { player } = this.#survey.sight;
    this.#route = [];
    if (!this.#pending || distance(this.#pending.from, player) > 0) {
      this.#pending = { from: player, job: this.#decide() };
    }
    if (this.#pending.job.next().done) this.#pending = undefined;
  }

  /** Finds a walk to what is wanted, unless the goal is one for planning; else a plan; else a walk to an opening, to try the other side. */
  *#decide(): Generator<void, void> {
    const isLeaving = mayLeave(this.#scratch.world);
    if (!needsOpening(this.#scratch.world.level) && this.#findPlan()) return;
    yield* this.#findRoute(isLeaving ? this.#survey.openings : this.#survey.firingSquares);
    if (this.#route.length > 0 || this.#findPlan()) return;
    yield* this.#findRoute(isLeaving ? this.#survey.firingSquares : this.#survey.openings);
  }

  /** Leaves the route empty if there is no way. */
  *#findRoute(destination: Destination): Generator<void, void> {
    const { walls, player } = this.#survey.sight;
    const search = new RouteSearch(
      walls,
      player,
      (point) => this.#survey.avoids(point),
      destination,
    );
    this.#route = yield* search.run();
  }

  /** Searches for a plan, if the level has pieces and it is time to. Returns whether there is one. */
  #findPlan(): boolean {
    const { sight } = this.#survey;
    if (!hasPieces(sight) || this.#turnsToPause > 0) return false;
    const plan = new Planner(this.#scratch).plan();
    this.#plan = plan.map(({ x, y, move }) => ({
      x: x + sight.window.x,
      y: y + sight.window.y,
      move,
    }));
    this.#pause = plan.length > 0 ? FIRST_PLANNING_PAUSE : 2 * this.#pause;
    if (plan.length === 0) this.#turnsToPause = this.#pause;
    return plan.length > 0;
  }
}
