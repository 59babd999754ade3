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
import { DEAD, dropDeadRows } from './rows.ts';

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
  const dead = takeCrashed(crowd);
  if (dead.ids.length > 0) {
    insertInOrder(world.events, firstEvent, deathsOf(world, dead));
    removeAll(world.robots, dead.squares);
    if (crowd.isUniform) removeAlike(world, dead.ids);
    else removeMixed(world, dead.ids);
  }
  if (robotsOf(world).length - crowd.loners.size < LEAST_ALIVE * crowd.ids.length)
    dropDeadRows(crowd);
}

/** Removes robots of several kinds. */
function removeMixed(world: MazeWorld, ids: Int32Array): void {
  for (const eid of ids) cueRemoval(world, eid);
  for (const group of groupByArchetype(world, ids).values())
    removeAlike(world, Int32Array.from(group));
}

/** Marks the rows on walls as dead, and returns the robots of those that were not yet. */
function takeCrashed(crowd: Crowd): Dead {
  const rows = crowd.crashed.filter((row) => crowd.squares[row] !== DEAD);
  const ids = new Int32Array(rows.length);
  const squares = new Int32Array(rows.length);
  for (let i = 0; i < rows.length; i++) {
    ids[i] = crowd.ids[rows[i]];
    squares[i] = crowd.squares[rows[i]];
    crowd.squares[rows[i]] = DEAD;
    crowd.rows[ids[i]] = 0;
  }
  crowd.crashed = rows.subarray(0, 0);
  return { ids, squares };
}

/** An event for each of the dead, oldest first. Their places come from their squares, which saves two reads of far memory. */
function deathsOf(
  { serial, width }: MazeWorld,
  { ids, squares }: Dead,
): (GameEvent & { id: number })[] {
  const deaths = [];
  for (let i = 0; i < ids.length; i++) {
    const x = squares[i] % width;
    const y = ((squares[i] - x) / width) | 0;
    deaths.push({ type: 'robot-died', id: serial[ids[i]], cause: 'wall', x, y });
  }
  // Rows are in this order already, unless putting a copy back has renumbered their robots.
  return deaths.sort((a, b) => a.id - b.id);
}

/** Puts the deaths where the plain path would have them, among collision's events from `first` on. */
function insertInOrder(
  events: GameEvent[],
  first: number,
  deaths: readonly (GameEvent & { id: number })[],
): void {
  let next = 0;
  for (const other of events.splice(first)) {
    const place = STAGES[other.type] ?? (other.id as number);
    while (next < deaths.length && deaths[next].id < place) events.push(deaths[next++]);
    events.push(other);
  }
  while (next < deaths.length) events.push(deaths[next++]);
}
