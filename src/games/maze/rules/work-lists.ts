// Lists that robot-move fills anew on every turn. They are kept, so that a turn makes no garbage for each robot.
import { DIRECTION_NAMES } from '../../../grid/direction.ts';

/** A list of whole numbers, in the first `length` of `items`. */
export interface List {
  readonly items: Int32Array;
  length: number;
}

export interface WorkLists {
  /** The robots that try a step, by the direction that they try. */
  byDirection: List[];
  /** The robots that have been on a wall since collision last looked. One may be listed twice. */
  crashed: List;
}

/** An empty list with room for `capacity` numbers. */
function createList(capacity: number): List {
  return { items: new Int32Array(capacity), length: 0 };
}

/** Empty lists with room for `robots` robots. */
export function createWorkLists(robots: number): WorkLists {
  const byDirection = DIRECTION_NAMES.map(() => createList(robots));
  return { byDirection, crashed: createList(2 * robots) };
}

/** Adds `item` to the end of `list`. */
export function push(list: List, item: number): void {
  list.items[list.length++] = item;
}

/** The numbers in `list`, as a view of it. */
export function contents({ items, length }: List): Int32Array {
  return items.subarray(0, length);
}
