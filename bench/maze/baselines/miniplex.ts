// The robots as miniplex entities: plain objects, in a query that is kept. Walls are only a grid.
import { World, type Query } from 'miniplex';
import { toward } from '../../../src/games/maze/rules/aim.ts';
import { claim, has, remove, removeAll } from '../../../src/grid/bit-grid.ts';
import { lowestBit, WORD_BITS } from '../../../src/grid/bits.ts';
import { DIRECTIONS, DX, DY, STILL } from '../../../src/grid/direction.ts';
import type { Point } from '../../../src/grid/square.ts';
import { passes } from '../../../src/kernel/random.ts';
import { searchOutward } from './search.ts';
import { pointsOf, type Board, type Found, type Orders, type Swarm } from './swarm.ts';

interface Robot {
  position: Point;
  step: number;
  robot: true;
}

interface Herd {
  world: World<Robot>;
  robots: Query<Robot>;
  board: Board;
  /** Lists that are used again on every turn: indexes into the query for each direction, and how full each is. */
  lists: Int32Array[];
  lengths: Int32Array;
}

/** Stills the 32 robots of `herd` from `first` on. Returns a bit for each, set if it will step by `orders`. */
function rollGroup({ robots: { entities }, board }: Herd, first: number, orders: Orders): number {
  const { limit, key } = orders;
  let willing = 0;
  for (let i = first, end = Math.min(entities.length, first + WORD_BITS); i < end; i++) {
    const { x, y } = entities[i].position;
    entities[i].step = STILL;
    willing |= passes(limit, key, y * board.width + x) << (i - first);
  }
  return willing;
}

/** Fills the lists of `herd` with the robots that will step by `orders`. */
function sortByDirection(herd: Herd, orders: Orders): void {
  const { lists, lengths } = herd;
  const { entities } = herd.robots;
  for (let first = 0; first < entities.length; first += WORD_BITS) {
    for (let bits = rollGroup(herd, first, orders); bits !== 0; bits &= bits - 1) {
      const i = first + lowestBit(bits);
      const { x, y } = entities[i].position;
      const direction = toward(orders.aim, x, y);
      lists[direction][lengths[direction]++] = i;
    }
  }
}

/** Steps the robots of `herd` that want `direction`, noting the `crashed`. Their list then holds the squares left. */
// oxlint-disable-next-line max-lines-per-function -- a baseline's hot loop, kept whole on purpose
function stepAll(
  { robots, board, lists, lengths }: Herd,
  direction: number,
  crashed: Robot[],
): void {
  const { entities } = robots;
  const list = lists[direction];
  const dx = DX[direction];
  const dy = DY[direction];
  let moved = 0;
  for (let j = 0, end = lengths[direction]; j < end; j++) {
    const robot = entities[list[j]];
    const from = robot.position.y * board.width + robot.position.x;
    const to = from + dy * board.width + dx;
    if (!claim(board.robots, to)) continue;
    robot.position.x += dx;
    robot.position.y += dy;
    robot.step = direction;
    list[moved++] = from;
    if (has(board.walls, to)) crashed.push(robot);
  }
  lengths[direction] = moved;
}

/** Steps `herd` by `orders`. Returns those that stepped into a wall. */
function move(herd: Herd, orders: Orders): Robot[] {
  const { lists, lengths, board } = herd;
  const crashed: Robot[] = [];
  lengths.fill(0);
  sortByDirection(herd, orders);
  for (const direction of DIRECTIONS) stepAll(herd, direction, crashed);
  for (const direction of DIRECTIONS) {
    removeAll(board.robots, lists[direction].subarray(0, lengths[direction]));
  }
  return crashed;
}

/** The robot of `herd` on (`x`, `y`), sought from `guess`. */
function find({ robots: { entities } }: Herd, { x, y }: Point, guess: number): Found<Robot> {
  const index = searchOutward(
    entities.length,
    guess,
    (i) => entities[i].position.y === y && entities[i].position.x === x,
  );
  return { robot: entities[index], direction: entities[index].step };
}

/** Removes the `dead` from `herd`. */
function kill({ world, board }: Herd, dead: Robot[]): void {
  for (const robot of dead) {
    remove(board.robots, robot.position.y * board.width + robot.position.x);
    world.remove(robot);
  }
}

/** The robots of `board`, in a miniplex world. */
export function miniplexSwarm(board: Board): Swarm<Robot> {
  const world = new World<Robot>();
  const robots = world.with('position', 'step', 'robot').connect();
  for (const { x, y } of pointsOf(board.robots))
    world.add({ position: { x, y }, step: STILL, robot: true });
  const lists = Array.from({ length: 5 }, () => new Int32Array(robots.size));
  const herd = { world, robots, board, lists, lengths: new Int32Array(5) };
  return {
    move: (orders) => move(herd, orders),
    find: (point, guess) => find(herd, point, guess),
    kill: (dead) => kill(herd, dead),
    positions: () => robots.entities.map(({ position }) => position),
  };
}
