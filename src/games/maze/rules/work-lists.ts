// Lists that robot-move fills anew on every turn. They are kept, so that a turn makes no garbage for each robot.
import { DIRECTION_NAMES } from '../../../grid/direction.ts';

/** Robots are rolled for and sorted in batches of this many, while they are still in the cache. */
export const BATCH = 4096;

/** A list of whole numbers, in the first `length` of `items`. */
export interface List {
  readonly items: Int32Array;
  length: number;
}

export interface WorkLists {
  /** Room for one batch of robots. */
  batch: Int32Array;
  /** The robots that try a step, by the direction that they try. */
  byDirection: List[];
  /** The squares that robots have stepped out of. */
  vacated: List;
  /** The robots that have stepped into a wall. */
  crashed: List;
}

/** An empty list with room for `capacity` numbers. */
function createList(capacity: number): List {
  return { items: new Int32Array(capacity), length: 0 };
}

/** Empty lists with room for `robots` robots. */
export function createWorkLists(robots: number): WorkLists {
  const byDirection = DIRECTION_NAMES.map(() => createList(robots));
  return {
    batch: new Int32Array(Math.min(BATCH, robots)),
    byDirection,
    vacated: createList(robots),
    crashed: createList(robots),
  };
}

/** Adds `item` to the end of `list`. */
export function push(list: List, item: number): void {
  list.items[list.length++] = item;
}

/** Empties `lists`. */
export function clear({ byDirection, vacated, crashed }: WorkLists): void {
  for (const list of [...byDirection, vacated, crashed]) list.length = 0;
}
