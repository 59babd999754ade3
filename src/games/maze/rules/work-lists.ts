// Lists that robot-move fills anew on every turn. They are kept, so that a turn makes no garbage for each robot.
import { DIRECTION_NAMES } from '../../../grid/direction.ts';

/** A list of whole numbers, in the first `length` of `items`. */
export interface List {
  readonly items: Int32Array;
  length: number;
}

export interface WorkLists {
  /** The robots that try a step. */
  willing: List;
  /** The same robots, by the direction that they try. */
  byDirection: List[];
  /** The squares that robots have stepped out of. */
  vacated: List;
}

/** An empty list with room for `capacity` numbers. */
function createList(capacity: number): List {
  return { items: new Int32Array(capacity), length: 0 };
}

/** Empty lists with room for `robots` robots. */
export function createWorkLists(robots: number): WorkLists {
  const byDirection = DIRECTION_NAMES.map(() => createList(robots));
  return { willing: createList(robots), byDirection, vacated: createList(robots) };
}

/** Adds `item` to the end of `list`. */
export function push(list: List, item: number): void {
  list.items[list.length++] = item;
}
