// The robots as koota entities, reached through `useStores`, its fast path. Walls are only a grid:
// koota's ids stop at 1,048,576.
import { createQuery, createWorld, getStore, trait, type Entity, type World } from 'koota';
import { toward } from '../../../src/games/maze/rules/aim.ts';
import { claim, has, remove, removeAll } from '../../../src/grid/bit-grid.ts';
import { lowestBit, WORD_BITS } from '../../../src/grid/bits.ts';
import { DIRECTIONS, DX, DY, STILL } from '../../../src/grid/direction.ts';
import type { Point } from '../../../src/grid/square.ts';
import { passes } from '../../../src/kernel/random.ts';
import { searchOutward } from './search.ts';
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

type Places = Record<keyof Point, number[]>;

/** A bit for each of the 32 robots of `herd` from `first` on, set if it will step from `places` by `orders`. */
function rollGroup(
  { entities, board }: Herd,
  places: Places,
  first: number,
  orders: Orders,
): number {
  const { x, y } = places;
  const { limit, key } = orders;
  let willing = 0;
  for (let i = first, end = Math.min(entities.length, first + WORD_BITS); i < end; i++) {
    const id = entities[i].id();
    willing |= passes(limit, key, y[id] * board.width + x[id]) << (i - first);
  }
  return willing;
}

/** Fills the lists of `herd` with the robots that will step by `orders`. */
function sortByDirection(herd: Herd, orders: Orders): void {
  const { lists, lengths } = herd;
  herd.world.query(robotQuery).useStores(([places, step], entities) => {
    herd.entities = entities;
    step.direction.fill(STILL);
    for (let first = 0; first < entities.length; first += WORD_BITS) {
      for (let bits = rollGroup(herd, places, first, orders); bits !== 0; bits &= bits - 1) {
        const entity = entities[first + lowestBit(bits)];
        const direction = toward(orders.aim, places.x[entity.id()], places.y[entity.id()]);
        lists[direction][lengths[direction]++] = entity;
      }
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
  const { x, y } = getStore(world, Position);
  const step = getStore(world, Step);
  const list = lists[direction];
  const { width, robots, walls } = board;
  const offset = DY[direction] * width + DX[direction];
  const axis = DX[direction] === 0 ? y : x;
  const change = DX[direction] + DY[direction];
  let moved = 0;
  for (let j = 0, end = lengths[direction]; j < end; j++) {
    const entity = list[j] as Entity;
    const id = entity.id();
    const from = y[id] * width + x[id];
    if (!claim(robots, from + offset)) continue;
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
    removeAll(board.robots, lists[direction].subarray(0, lengths[direction]));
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
