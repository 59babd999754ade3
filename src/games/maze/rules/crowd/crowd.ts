// A crowd: an index of many plain robots, laid out for the faster path (see docs/architecture.md).
// The robots stay entities, and their components stay true after every system.
import { add, has } from '../../../../grid/bit-grid.ts';
import { robotsOf } from '../queries.ts';
import type { MazeWorld } from '../world.ts';

/** A row for each robot, oldest first. Robots are spawned in reading order, so rows are roughly in that too. */
export interface Crowd {
  ids: Int32Array;
  /** The number of each robot's square; negative once it is dead. */
  squares: Int32Array;
  /** The rows of the robots that stand on a wall. */
  crashed: number[];
  /** Room for the squares that robots leave in a turn. */
  readonly left: Int32Array;
  /** How many robots have been searched for since they last moved. */
  searches: number;
}

/** Fewer robots than this gain little from the faster path. */
const FEWEST_ROBOTS = 500;

/** Whether the faster path serves a world: a real game, with many robots and no pieces. */
export function isCrowded(world: MazeWorld): boolean {
  return !world.pieces && !world.dice && robotsOf(world).length >= FEWEST_ROBOTS;
}

/** The robots' ids, oldest first. Placing each by its serial number is far quicker than a sort. */
function idsBySerial(world: MazeWorld): Int32Array {
  const { serial } = world;
  const robots = robotsOf(world);
  const ids = new Int32Array(world.nextSerial);
  for (let i = 0; i < robots.length; i++) ids[serial[robots[i]]] = robots[i];
  let count = 0;
  for (let i = 0; i < ids.length; i++) if (ids[i] !== 0) ids[count++] = ids[i];
  return ids.subarray(0, count);
}

/** Indexes the robots as a crowd, and adds them to `world.robots`. */
export function formCrowd(world: MazeWorld): Crowd {
  const { x, y } = world.components.Position;
  const { width, robots, walls } = world;
  const ids = idsBySerial(world);
  const squares = new Int32Array(ids.length);
  const crashed = [];
  for (let row = 0; row < ids.length; row++) {
    squares[row] = y[ids[row]] * width + x[ids[row]];
    add(robots, squares[row]);
    if (has(walls, squares[row])) crashed.push(row);
  }
  return { ids, squares, crashed, left: new Int32Array(ids.length), searches: 0 };
}
