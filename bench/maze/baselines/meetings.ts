// The meetings of a baseline's few plain objects: a player, some shots, and the robots on their paths.
import { hasPoint, type BitGrid } from '../../../src/grid/bit-grid.ts';
import { opposite, STILL } from '../../../src/grid/direction.ts';
import { distance, neighbour, type Point } from '../../../src/grid/square.ts';

export type Kind = 'player' | 'robot' | 'playerShot' | 'robotShot';

export interface Thing extends Point {
  kind: Kind;
  /** The step that brought it here. */
  direction: number;
}

/** What ends each kind of thing on meeting it, beside a wall. */
const ENDED_BY: Record<Kind, readonly Kind[]> = {
  player: ['robot', 'robotShot'],
  robot: ['playerShot'],
  playerShot: ['playerShot', 'robotShot', 'robot'],
  robotShot: ['playerShot', 'robotShot', 'player'],
};

/** The square that `thing` was on before its step. */
export function cameFrom(thing: Thing): Point {
  return neighbour(thing, opposite(thing.direction));
}

/** Whether two things swapped squares. */
function swapped(a: Thing, b: Thing): boolean {
  if (a.direction === STILL || a.direction !== opposite(b.direction)) return false;
  return distance(cameFrom(a), b) === 0;
}

/** Those of `things` that are ended by another that they `meet`. */
function endedBy(things: readonly Thing[], meet: (a: Thing, b: Thing) => boolean): Thing[] {
  return things.filter((a) =>
    things.some((b) => a !== b && meet(a, b) && ENDED_BY[a.kind].includes(b.kind)),
  );
}

/** The things that end, or for the player are hit: first halfway, then on one square. */
export function findEnded(things: readonly Thing[], walls: BitGrid): Set<Thing> {
  const halfway = endedBy(things, swapped);
  const left = things.filter((thing) => thing.kind === 'player' || !halfway.includes(thing));
  const onWalls = left.filter((thing) => hasPoint(walls, thing));
  return new Set([...halfway, ...onWalls, ...endedBy(left, (a, b) => distance(a, b) === 0)]);
}
