// collision's largest task, for a crowd: the thousands of robots that step into walls in each turn.
// Robots that meet anything else go the plain way, before this.
import { remove } from '../../../../grid/bit-grid.ts';
import { groupByArchetype } from '../../../../kernel/entities.ts';
import { removeAlike } from '../../../../kernel/tables.ts';
import type { GameEvent } from '../../../../kernel/world.ts';
import { cueRemoval } from '../entities.ts';
import { robotsOf } from '../queries.ts';
import type { MazeWorld } from '../world.ts';
import type { Crowd } from './crowd.ts';
import { DEAD, dropDeadRows, NO_ROWS } from './rows.ts';

type Death = GameEvent & { id: number };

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
    const { ids, deaths } = takeCrashed(world, crowd);
    insertInOrder(world.events, firstEvent, deaths);
    if (crowd.isUniform) removeAlike(world, ids);
    else removeMixed(world, ids);
  }
  const alive = robotsOf(world).length - crowd.loners.size;
  if (alive < LEAST_ALIVE * crowd.ids.length) dropDeadRows(crowd);
}

/** Removes robots of several kinds. */
function removeMixed(world: MazeWorld, ids: number[]): void {
  for (const eid of ids) cueRemoval(world, eid);
  for (const group of groupByArchetype(world, ids).values()) removeAlike(world, group);
}

/** Marks the rows on walls as dead. Returns the robots of those that were not yet, and their events, oldest first. */
// oxlint-disable-next-line max-lines-per-function -- one pass, so that each robot's far memory is read once
function takeCrashed(
  { serial, width, robots }: MazeWorld,
  crowd: Crowd,
): { ids: number[]; deaths: Death[] } {
  const ids: number[] = [];
  const deaths: Death[] = [];
  for (const row of crowd.crashed) {
    const square = crowd.squares[row];
    if (square === DEAD) continue;
    const eid = crowd.ids[row];
    const x = square % width;
    ids.push(eid);
    deaths.push({
      type: 'robot-died',
      id: serial[eid],
      cause: 'wall',
      x,
      y: ((square - x) / width) | 0,
    });
    crowd.squares[row] = DEAD;
    crowd.rows[eid] = 0;
    remove(robots, square);
  }
  crowd.crashed = NO_ROWS;
  // Rows are in this order already, unless putting a copy back has renumbered their robots.
  if (deaths.some(({ id }, i) => i > 0 && id < deaths[i - 1].id))
    deaths.sort((a, b) => a.id - b.id);
  return { ids, deaths };
}

/** Puts the deaths where the plain path would have them, among collision's events from `first` on. */
function insertInOrder(events: GameEvent[], first: number, deaths: readonly Death[]): void {
  let next = 0;
  for (const other of events.length > first ? events.splice(first) : []) {
    const place = STAGES[other.type] ?? (other.id as number);
    while (next < deaths.length && deaths[next].id < place) events.push(deaths[next++]);
    events.push(other);
  }
  while (next < deaths.length) events.push(deaths[next++]);
}
