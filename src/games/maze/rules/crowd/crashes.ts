// collision's largest task, for a crowd: the thousands of robots that step into walls in each turn.
// Robots that meet a shot or the player go the plain way, before this.
import { remove } from '../../../../grid/bit-grid.ts';
import { despawn } from '../../../../kernel/tables.ts';
import type { GameEvent } from '../../../../kernel/world.ts';
import { robotsOf } from '../queries.ts';
import type { MazeWorld } from '../world.ts';
import type { Crowd } from './crowd.ts';
import { DEAD, dropDeadRows } from './rows.ts';

/** Dead rows are skipped, until fewer than this share of the rows live. */
const LEAST_ALIVE = 0.9;

/** Reports and removes the robots on walls. Collision's own events start at `firstEvent`. */
export function destroyCrashed(world: MazeWorld, crowd: Crowd, firstEvent: number): void {
  const rows = crowd.crashed.splice(0).filter((row) => crowd.squares[row] !== DEAD);
  rows.sort((a, b) => a - b);
  const robots = rows.map((row) => crowd.ids[row]);
  reportDeaths(world, robots, world.events.splice(firstEvent));
  for (const row of rows) {
    remove(world.robots, crowd.squares[row]);
    crowd.squares[row] = DEAD;
  }
  for (const robot of robots) despawn(world, robot);
  if (robotsOf(world).length < LEAST_ALIVE * crowd.ids.length) dropDeadRows(crowd);
}

/** Emits the deaths of `robots` among collision's `others`: all deaths oldest first, then the rest. */
function reportDeaths(world: MazeWorld, robots: readonly number[], others: GameEvent[]): void {
  const { events, serial } = world;
  const { x, y } = world.components.Position;
  let next = 0;
  for (const robot of robots) {
    const id = serial[robot];
    while (next < others.length && Number(others[next].id) < id) events.push(others[next++]);
    events.push({ type: 'robot-died', id, cause: 'wall', x: x[robot], y: y[robot] });
  }
  while (next < others.length) events.push(others[next++]);
}
