// What the bot would do if nothing could hurt it: shoot, walk to where it can shoot, or leave.
import { hasPoint } from '../../../../grid/bit-grid.ts';
import { DIRECTION_NAMES, opposite } from '../../../../grid/direction.ts';
import { distance, neighbour, onBoard, squareAt, type Point } from '../../../../grid/square.ts';
import { findRoute, type Leg, type Search } from './route.ts';
import type { Board, Move, Sight } from './sight.ts';

/** It fires at a robot within this many squares. */
const RANGE = 12;
/** A route longer than this is followed from memory, as a search of a huge board is slow. */
const LONG_ROUTE = 40;

/** The square of the first robot on `board` in `direction` `from` a point; -1 if none is in range. */
function robotInLine({ walls, crowd }: Board, from: Point, direction: number): number {
  let point = neighbour(from, direction);
  for (let steps = 0; steps < RANGE && !hasPoint(walls, point); steps++) {
    if (hasPoint(crowd, point)) return squareAt(crowd, point);
    point = neighbour(point, direction);
  }
  return -1;
}

/** The squares of the robots in `sight` that a shot of the player's is flying at. */
function doomedIn({ board, shots }: Sight): Set<number> {
  const own = shots.filter(({ hostile }) => !hostile);
  const doomed = new Set(own.map((shot) => robotInLine(board, shot, shot.heading)));
  doomed.delete(-1);
  return doomed;
}

/** A test of whether a shot `from` a point in a `direction` has a robot of `sight` to kill. */
function targetTest(sight: Sight): (from: Point, direction: number) => boolean {
  const doomed = doomedIn(sight);
  const spared = doomed.size < sight.robotCount ? doomed : new Set();
  return (from, direction) => {
    const square = robotInLine(sight.board, from, direction);
    return square >= 0 && !spared.has(square);
  };
}

/** The way in `sight` to a square to fire from; with none to reach, to an opening, to win or to wrap. */
function planRoute(sight: Sight): Leg[] {
  const { board, player, hunter, robotCount } = sight;
  const hasTarget = targetTest(sight);
  const hunt: Search = {
    walls: board.walls,
    avoids: (at) => hasPoint(board.crowd, at) || (hunter !== undefined && distance(hunter, at) < 2),
    isGoal: (leg) => onBoard(board.walls, leg) && hasTarget(leg, leg.direction),
  };
  const route = robotCount > 0 ? findRoute(hunt, player) : [];
  if (route.length > 0) return route;
  return findRoute({ ...hunt, isGoal: (leg) => !onBoard(board.walls, leg) }, player);
}

/** Whether `route` is long, and still goes on from where the player of `sight` stands. */
function stillServes(route: readonly Leg[], { player, robots, hunter }: Sight): boolean {
  if (route.length < LONG_ROUTE || robots.length > 0) return false;
  const next = route[route.length - 1];
  const hunted = hunter !== undefined && distance(hunter, next) < 2;
  return !hunted && distance(neighbour(next, opposite(next.direction)), player) === 0;
}

/** A function that gives the move that makes progress in a sight. It remembers its route. */
export function createIntent(): (sight: Sight) => Move {
  let route: Leg[] = [];
  let walls: Board['walls'] | undefined;
  return (sight) => {
    if (targetTest(sight)(sight.player, sight.facing)) return 'fire';
    if (walls !== sight.board.walls || !stillServes(route, sight)) route = planRoute(sight);
    walls = sight.board.walls;
    const leg = route.pop();
    return leg ? (DIRECTION_NAMES[leg.direction] as Move) : 'wait';
  };
}
