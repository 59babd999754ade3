// collision's largest task, for a crowd: the thousands of robots that step into walls in each turn.
// Robots that meet anything else go the plain way, before this.
import { removeAll } from '../../../../grid/bit-grid.ts';
import { groupByArchetype } from '../../../../kernel/entities.ts';
import { removeAlike } from '../../../../kernel/tables.ts';
import type { GameEvent } from '../../../../kernel/world.ts';
import { cueRemoval } from '../entities.ts';
import { robotsOf } from '../queries.ts';
import type { MazeWorld } from '../world.ts';
import type { Crowd } from './crowd.ts';
import { DEAD, dropDeadRows, NO_ROWS } from './rows.ts';

/** Robots that have died, by row. */
interface Dead {
  ids: Int32Array;
  squares: Int32Array;
}

/** Dead rows are skipped, until fewer than this share of the rows live. */
const LEAST_ALIVE = 0.75;

/** collision reports damage, then what has ended, oldest first, and then the rest. */
const STAGES: Record<string, number> = {
  'robot-damaged': -Infinity,
  'piece-damaged': -Infinity,
  'shots-cancelled': Infinity,
  'player-hit': Infinity,
};

/** Reports and removes the robots on walls. Collision's own events start at `firstEvent`. */
export function destroyCrashed(world: MazeWorld, crowd: Crowd, firstEvent: number): void {
  if (crowd.crashed.length > 0) {
    const dead = takeCrashed(crowd);
    const others = world.events.splice(firstEvent);
    const isInOrder = reportDeaths(world, dead);
    if (others.length > 0 || !isInOrder) mergeInOrder(world.events, firstEvent, others);
    removeAll(world.robots, dead.squares);
    if (crowd.isUniform) removeAlike(world, dead.ids);
    else removeMixed(world, dead.ids);
  }
  const alive = robotsOf(world).length - crowd.loners.size;
  if (alive < LEAST_ALIVE * crowd.ids.length) dropDeadRows(crowd);
}

/** Removes robots of several kinds. */
function removeMixed(world: MazeWorld, ids: Int32Array): void {
  for (const eid of ids) cueRemoval(world, eid);
  for (const group of groupByArchetype(world, ids).values())
    removeAlike(world, Int32Array.from(group));
}

/** Marks the rows on walls as dead, and returns the robots of those that were not yet. */
function takeCrashed(crowd: Crowd): Dead {
  const { crashed, rows } = crowd;
  const { waiting: ids, left: squares } = crowd.arena; // both are free until the next robot-move
  let count = 0;
  for (let i = 0; i < crashed.length; i++) {
    ids[count] = crowd.ids[crashed[i]];
    squares[count] = crowd.squares[crashed[i]];
    crowd.squares[crashed[i]] = DEAD;
    if (squares[count] !== DEAD) count++;
  }
  for (let i = 0; i < count; i++) rows[ids[i]] = 0;
  crowd.crashed = NO_ROWS;
  return { ids: ids.subarray(0, count), squares: squares.subarray(0, count) };
}

/**
 * Emits an event for each of the dead. Their places come from their squares, which saves two reads of far
 * memory. Returns whether they came oldest first, as they do unless putting a copy back has renumbered them.
 */
function reportDeaths({ events, serial, width }: MazeWorld, { ids, squares }: Dead): boolean {
  let isInOrder = true;
  for (let i = 0, last = 0; i < ids.length; i++) {
    const id = serial[ids[i]];
    const x = squares[i] % width;
    events.push({ type: 'robot-died', id, cause: 'wall', x, y: ((squares[i] - x) / width) | 0 });
    isInOrder &&= id > last;
    last = id;
  }
  return isInOrder;
}

/** Puts collision's `others` among the deaths that start at `first`, where the plain path would have them. */
function mergeInOrder(events: GameEvent[], first: number, others: GameEvent[]): void {
  const deaths = (events.splice(first) as (GameEvent & { id: number })[]).sort(
    (a, b) => a.id - b.id,
  );
  let next = 0;
  for (const other of others) {
    const place = STAGES[other.type] ?? (other.id as number);
    while (next < deaths.length && deaths[next].id < place) events.push(deaths[next++]);
    events.push(other);
  }
  while (next < deaths.length) events.push(deaths[next++]);
}
