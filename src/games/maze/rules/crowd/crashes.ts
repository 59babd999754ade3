// collision's largest task, for a crowd: the thousands of robots that step into walls in each turn.
// Robots that meet a shot or the player go the plain way, before this.
import { removeAll } from '../../../../grid/bit-grid.ts';
import { despawnAlike } from '../../../../kernel/tables.ts';
import type { GameEvent } from '../../../../kernel/world.ts';
import { robotsOf } from '../queries.ts';
import type { MazeWorld } from '../world.ts';
import type { Crowd } from './crowd.ts';
import { DEAD, dropDeadRows } from './rows.ts';

/** Robots that have died, oldest first. */
interface Dead {
  ids: Int32Array;
  squares: Int32Array;
}

/** Dead rows are skipped, until fewer than this share of the rows live. */
const LEAST_ALIVE = 0.75;

/** Reports and removes the robots on walls. Collision's own events start at `firstEvent`. */
export function destroyCrashed(world: MazeWorld, crowd: Crowd, firstEvent: number): void {
  const dead = takeCrashed(crowd);
  const others = world.events.splice(firstEvent);
  reportDeaths(world, dead);
  insertInOrder(world.events, firstEvent, others);
  removeAll(world.robots, dead.squares);
  despawnAlike(world, dead.ids);
  if (robotsOf(world).length < LEAST_ALIVE * crowd.ids.length) dropDeadRows(crowd);
}

/** Marks the rows on walls as dead, and returns the robots of those that were not yet. */
function takeCrashed(crowd: Crowd): Dead {
  const { crashed } = crowd;
  const ids = new Int32Array(crashed.length);
  const squares = new Int32Array(crashed.length);
  let count = 0;
  for (let i = 0; i < crashed.length; i++) {
    ids[count] = crowd.ids[crashed[i]];
    squares[count] = crowd.squares[crashed[i]];
    crowd.squares[crashed[i]] = DEAD;
    if (squares[count] !== DEAD) count++;
  }
  crowd.crashed = crashed.subarray(0, 0);
  return { ids: ids.subarray(0, count), squares: squares.subarray(0, count) };
}

/** Emits an event for each of the dead. Their places come from their squares, which saves two reads of far memory. */
function reportDeaths({ events, serial, width }: MazeWorld, { ids, squares }: Dead): void {
  for (let i = 0; i < ids.length; i++) {
    const x = squares[i] % width;
    const y = ((squares[i] - x) / width) | 0;
    events.push({ type: 'robot-died', id: serial[ids[i]], cause: 'wall', x, y });
  }
}

/** Puts collision's `others` among the deaths that start at `first`: all deaths oldest first, then the rest. */
function insertInOrder(events: GameEvent[], first: number, others: readonly GameEvent[]): void {
  const deaths = others.some(({ type }) => type === 'robot-died') ? events.splice(first) : [];
  let next = 0;
  for (const other of others) {
    const id = other.type === 'robot-died' ? (other.id as number) : Infinity;
    while (next < deaths.length && (deaths[next].id as number) < id) events.push(deaths[next++]);
    events.push(other);
  }
  while (next < deaths.length) events.push(deaths[next++]);
}
