// Finding and dropping the rows of a crowd. To write each mover's id on its square would double the
// cost of a turn, and a turn asks for only a few robots. So `robotIds` is a mere cache here.
import { BIT } from '../components.ts';
import type { MazeWorld } from '../world.ts';
import { ROW_GROUP, type Arena } from './arena.ts';
import type { Crowd } from './crowd.ts';

/** The square of a dead robot. */
export const DEAD = -1;

/** After this many searches in a turn, it is quicker to note where every robot is. */
const MOST_SEARCHES = 64;

/** Looks ever more widely round where reading order would put the row. -1 if no robot is there. */
function rowAt({ width, height }: MazeWorld, { squares }: Crowd, square: number): number {
  const guess = Math.floor((squares.length * square) / (width * height));
  for (let reach = 1024; ; reach *= 4) {
    const first = Math.max(0, guess - reach);
    const found = squares.subarray(first, guess + reach).indexOf(square);
    if (found >= 0) return first + found;
    if (reach >= squares.length) return -1;
  }
}

/** A crowd's moves do not write `world.robotIds`, so an entry there may be stale. */
function isCached(world: MazeWorld, square: number): boolean {
  const { x, y } = world.components.Position;
  const eid = world.robotIds[square];
  return (world.tables.masks[eid] & BIT.Robot) !== 0 && y[eid] * world.width + x[eid] === square;
}

/** Makes `world.robotIds` right about every robot. */
function cacheAll({ robotIds }: MazeWorld, { ids, squares }: Crowd): void {
  for (let row = 0; row < ids.length; row++) {
    if (squares[row] !== DEAD) robotIds[squares[row]] = ids[row];
  }
}

/** The robot on a square that has one. */
export function findInCrowd(world: MazeWorld, crowd: Crowd, square: number): number {
  if (!isCached(world, square)) {
    if (++crowd.searches > MOST_SEARCHES) cacheAll(world, crowd);
    else world.robotIds[square] = crowd.ids[rowAt(world, crowd, square)];
  }
  return world.robotIds[square];
}

/** The row stays, marked dead, until `dropDeadRows`. */
export function leaveCrowd(world: MazeWorld, crowd: Crowd, square: number): void {
  crowd.squares[rowAt(world, crowd, square)] = DEAD;
}

/** Closes the gaps that the dead have left, keeping the order. This renumbers the rows. */
export function dropDeadRows(crowd: Crowd): void {
  const { ids, squares } = crowd;
  let count = 0;
  for (let row = 0; row < ids.length; row++) {
    const square = squares[row];
    ids[count] = ids[row];
    squares[count] = square;
    count += ~square >>> 31;
  }
  Object.assign(crowd, keepRows(crowd.arena, count));
}

/** The first `count` rows of an arena. Those just past them are marked dead, since the loops read on a little. */
export function keepRows({ ids, squares }: Arena, count: number): Pick<Crowd, 'ids' | 'squares'> {
  squares.fill(DEAD, count, count + ROW_GROUP);
  return { ids: ids.subarray(0, count), squares: squares.subarray(0, count) };
}
