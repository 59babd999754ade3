// The robots as koota entities, reached through `useStores`, its fast path. Walls are only a grid:
// koota's ids stop at 1,048,576.
import { createQuery, createWorld, getStore, trait, type Entity, type World } from 'koota';
import { toward } from '../../../src/games/maze/rules/aim.ts';
import { add, has, remove } from '../../../src/grid/bit-grid.ts';
import { DIRECTIONS, DX, DY, STILL } from '../../../src/grid/direction.ts';
import { searchOutward } from '../../../src/grid/search.ts';
import type { Point } from '../../../src/grid/square.ts';
import { passes } from '../../../src/kernel/random.ts';
import { pointsOf, type Board, type Found, type Orders, type Swarm } from './swarm.ts';

const Position = trait({ x: 0, y: 0 });
const Step = trait({ direction: STILL });
const Robot = trait();
const robotQuery = createQuery(Position, Step, Robot);

interface Herd {
  world: World;
  board: Board;
  /** Lists that are used again on every turn: one for each direction, and how full each is. */
  lists: Int32Array[];
  lengths: Int32Array;
  /** This turn's query result: koota copies it on each asking. */
  entities: readonly Entity[];
}

/** Fills the lists of `herd` with the robots that will step by `orders`. */
function sortByDirection(herd: Herd, { limit, key, aim }: Orders): void {
  const { lists, lengths, board } = herd;
  herd.world.query(robotQuery).useStores(([{ x, y }, step], entities) => {
    herd.entities = entities;
    step.direction.fill(STILL);
    for (let i = 0; i < entities.length; i++) {
      const id = entities[i].id();
      const direction = toward(aim, x[id], y[id]);
      lists[direction][lengths[direction]] = entities[i];
      lengths[direction] += passes(limit, key, y[id] * board.width + x[id]);
    }
  });
}

/** Steps the robots of `herd` that want `direction`, noting the `crashed`. Their list then holds the squares left. */
// oxlint-disable-next-line max-lines-per-function -- a baseline's hot loop, kept whole on purpose
function stepAll(
  { world, board, lists, lengths }: Herd,
  direction: number,
  crashed: Entity[],
): void {
  const [{ x, y }, step, list] = [
    getStore(world, Position),
    getStore(world, Step),
    lists[direction],
  ];
  const { width, robots, walls } = board;
  const offset = DY[direction] * width + DX[direction];
  const [axis, change] = [DX[direction] === 0 ? y : x, DX[direction] + DY[direction]];
  let moved = 0;
  for (let j = 0, end = lengths[direction]; j < end; j++) {
    const entity = list[j] as Entity;
    const id = entity.id();
    const from = y[id] * width + x[id];
    if (has(robots, from + offset)) continue;
    add(robots, from + offset);
    axis[id] += change;
    step.direction[id] = direction;
    list[moved++] = from;
    if (has(walls, from + offset)) crashed.push(entity);
  }
  lengths[direction] = moved;
}

/** Steps `herd` by `orders`. Returns those that stepped into a wall. */
function move(herd: Herd, orders: Orders): Entity[] {
  const { lists, lengths, board } = herd;
  const crashed: Entity[] = [];
  lengths.fill(0);
  sortByDirection(herd, orders);
  for (const direction of DIRECTIONS) stepAll(herd, direction, crashed);
  for (const direction of DIRECTIONS) {
    for (let j = 0; j < lengths[direction]; j++) remove(board.robots, lists[direction][j]);
  }
  return crashed;
}

/** The robot of `herd` on `point`, sought from `guess`. */
function find({ world, entities }: Herd, point: Point, guess: number): Found<Entity> {
  const { x, y } = getStore(world, Position);
  const index = searchOutward(
    entities.length,
    guess,
    (i) => y[entities[i].id()] === point.y && x[entities[i].id()] === point.x,
  );
  return {
    robot: entities[index],
    direction: getStore(world, Step).direction[entities[index].id()],
  };
}

/** Destroys the `dead` of `herd`. */
function kill({ world, board }: Herd, dead: Entity[]): void {
  const { x, y } = getStore(world, Position);
  for (const robot of dead) {
    remove(board.robots, y[robot.id()] * board.width + x[robot.id()]);
    robot.destroy();
  }
}

/** The robots of `board`, in a koota world. */
export function kootaSwarm(board: Board): Swarm<Entity> {
  const world = createWorld();
  for (const point of pointsOf(board.robots)) world.spawn(Position(point), Step, Robot);
  const entities = world.query(robotQuery);
  const lists = Array.from({ length: 5 }, () => new Int32Array(entities.length));
  const herd = { world, board, lists, lengths: new Int32Array(5), entities };
  return {
    move: (orders) => move(herd, orders),
    find: (point, guess) => find(herd, point, guess),
    kill: (dead) => kill(herd, dead),
    positions: () => world.query(robotQuery).map((robot) => robot.get(Position)!),
    dispose: () => world.destroy(),
  };
}
