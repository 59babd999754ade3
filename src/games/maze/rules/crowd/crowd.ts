// A crowd: an index of many plain robots, laid out for the faster path (see docs/architecture.md).
// The robots stay entities, and their components stay true after every system.
import { add, has } from '../../../../grid/bit-grid.ts';
import { robotsOf } from '../queries.ts';
import type { MazeWorld } from '../world.ts';
import { holdsStores, moveIntoArena, type Arena } from './arena.ts';
import { keepRows } from './rows.ts';

/** A row for each robot, oldest first. Robots are spawned in reading order, so rows are roughly in that too. */
export interface Crowd {
  readonly arena: Arena;
  ids: Int32Array;
  /** The number of each robot's square, or DEAD. */
  squares: Int32Array;
  /** The rows of the robots that stand on a wall. */
  crashed: Int32Array;
  /** How many robots have been searched for since they last moved. */
  searches: number;
}

/** Fewer robots than this gain little from the faster path. */
const FEWEST_ROBOTS = 128;

/** A crowd for a real game with many robots and no pieces; nothing for any other, which takes the plain path. */
export function crowdFor(world: MazeWorld): Crowd | undefined {
  if (world.pieces || world.dice || robotsOf(world).length < FEWEST_ROBOTS) return undefined;
  try {
    return formCrowd(world);
  } catch {
    return undefined; // the engine has no WebAssembly with SIMD, or the page's policy forbids it
  }
}

/** Indexes the robots as a crowd, and adds them to `world.robots`. */
export function formCrowd(world: MazeWorld): Crowd {
  const earlier = world.crowd?.arena;
  const arena = earlier && holdsStores(earlier, world) ? earlier : moveIntoArena(world);
  const count = listBySerial(world, arena.ids);
  arena.walls.set(world.walls.words);
  const crashed = Int32Array.from(noteSquares(world, arena, count));
  return { arena, ...keepRows(arena, count), crashed, searches: 0 };
}

/** Fills `ids` with the robots, oldest first, and counts them. To place each by its serial is quicker than a sort. */
function listBySerial(world: MazeWorld, ids: Int32Array): number {
  const { serial } = world;
  const robots = robotsOf(world);
  const bySerial = new Int32Array(world.nextSerial);
  for (let i = 0; i < robots.length; i++) bySerial[serial[robots[i]]] = robots[i];
  let count = 0;
  for (let i = 0; i < bySerial.length; i++) if (bySerial[i] !== 0) ids[count++] = bySerial[i];
  return count;
}

/** Fills the rows' squares and the grid of robots. Returns the rows that are on a wall. */
function noteSquares(world: MazeWorld, { ids, squares, x, y }: Arena, count: number): number[] {
  const { width, robots, walls } = world;
  const onWalls = [];
  for (let row = 0; row < count; row++) {
    const square = y[ids[row]] * width + x[ids[row]];
    squares[row] = square;
    add(robots, square);
    if (has(walls, square)) onWalls.push(row);
  }
  return onWalls;
}
