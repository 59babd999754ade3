// The search for the shortest route along the lanes that leaves the snake sound once it has eaten.
// The body may close loops on the way, as long as the tail has opened them again by then.
import { NOWHERE } from './lanes.ts';
import { extend, loopClosed, retract, type Trail } from './trail.ts';

interface Search {
  readonly trail: Trail;
  readonly apples: readonly number[];
  /** The time by which an apple must be reached. */
  deadline: number;
  /** The fewest steps from each square to an apple, plus 1; 0 if it cannot be done by the deadline. */
  readonly distance: Int32Array;
  /** For each square, a bit for each time at which it has been tried. */
  readonly tried: Int32Array;
  /** The squares looked at so far. */
  work: number;
}

/** The squares to look at for one apple, before settling for a walk that needs no search. */
const MOST_WORK = 200_000;
/** The longest route to search for, which bounds the depth of the recursion. */
const MOST_STEPS = 1000;
/** A time later than any on a board. */
const FAR = 2 ** 29;

/** Gives a distance to the squares that lead to this one in time, and queues them. */
function measureEntries(search: Search, square: number, queue: number[]): void {
  const { trail, distance, deadline } = search;
  const latest = deadline - distance[square];
  for (let kind = 0; kind < 2 && latest > trail.now; kind++) {
    const from = trail.lanes.entries[2 * square + kind];
    if (from === NOWHERE || distance[from] > 0) continue;
    if (trail.visited[from] >= latest - trail.length) continue;
    distance[from] = distance[square] + 1;
    queue.push(from);
  }
}

/** Fills in the distances, going back from the apples through squares that the body leaves in time. */
function measure(search: Search): void {
  const queue = [...search.apples];
  search.distance.fill(0);
  for (const apple of queue) search.distance[apple] = 1;
  for (const square of queue) measureEntries(search, square, queue);
  search.work += queue.length;
}

/** The square must be free, near enough to an apple, and not yet tried at this time. */
function isWorthTrying(search: Search, square: number): boolean {
  const { trail, distance, tried } = search;
  if (square === NOWHERE || trail.visited[square] > trail.now - trail.length) return false;
  if (distance[square] === 0 || trail.now + distance[square] > search.deadline) return false;
  // Two routes to one square differ in length by a multiple of 4.
  return ((tried[square] >> (trail.now >> 2)) & 1) === 0;
}

/** True if the exit led to an apple. `debt` is the time until which the body's loops stay closed. */
function tryExit(search: Search, kind: number, debt: number): boolean {
  const { trail } = search;
  const square = trail.lanes.exits[2 * trail.squares[trail.now] + kind];
  if (!isWorthTrying(search, square)) return false;
  const owed = Math.max(debt, loopClosed(trail, square, kind));
  if (owed >= search.deadline - trail.length) return false;
  const eats = search.distance[square] === 1;
  if (eats && owed > trail.now - trail.length) return false;
  search.tried[square] |= 1 << (trail.now >> 2);
  search.work++;
  extend(trail, square);
  if (eats || explore(search, owed)) return true;
  retract(trail);
  return false;
}

/** Depth first, through both exits. If it fails, the trail is as it was. */
function explore(search: Search, debt: number): boolean {
  const first = preferredExit(search);
  return tryExit(search, first, debt) || tryExit(search, 1 - first, debt);
}

/** The fewest steps to an apple through one of the head's exits. */
function stepsBy({ trail, distance }: Search, kind: number): number {
  const square = trail.lanes.exits[2 * trail.squares[trail.now] + kind];
  return (square !== NOWHERE && distance[square]) || FAR;
}

/** The nearer to an apple, or else across, which makes for shorter games. */
function preferredExit(search: Search): number {
  return stepsBy(search, 1) <= stepsBy(search, 0) ? 1 : 0;
}

/** Iterative deepening, up to the limit on work. False if it gives up. */
function deepen(search: Search): boolean {
  measure(search);
  const fewest = stepsBy(search, preferredExit(search));
  for (let spare = 0; fewest + spare < MOST_STEPS; spare += 4 * Math.ceil((spare + 1) / 16)) {
    search.deadline = search.trail.length + fewest + spare;
    measure(search);
    search.tried.fill(0);
    if (explore(search, 0)) return true;
    if (search.work > MOST_WORK) break;
  }
  return false;
}

/** Goes to an apple as if the tail stood still, which always works. */
function walkSoundly(search: Search): void {
  const { trail, apples } = search;
  // With no try made, the distances are still those for no deadline.
  if (search.deadline !== FAR) measure(Object.assign(search, { deadline: FAR }));
  while (!apples.includes(trail.squares[trail.now])) {
    const first = preferredExit(search);
    const exits = 2 * trail.squares[trail.now];
    const square = trail.lanes.exits[exits + first];
    const sound = square !== NOWHERE && !trail.visited[square] && !loopClosed(trail, square, first);
    extend(trail, sound ? square : trail.lanes.exits[exits + 1 - first]);
  }
}

/** The squares of a safe route to an apple, without the head's. It extends the trail. */
export function searchLanes(trail: Trail, apples: readonly number[]): number[] {
  const distance = new Int32Array(trail.visited.length);
  const tried = new Int32Array(trail.visited.length);
  const search = { trail, apples, deadline: FAR, distance, tried, work: 0 };
  if (!deepen(search)) walkSoundly(search);
  return trail.squares.slice(trail.length + 1, trail.now + 1);
}
