// What the board asks of a crowd: finding its robots, and following what the plain systems do to them.
// To write each mover's id on its square would double the cost of a turn, and a turn asks for only a few.
import { add, has, remove } from '../../../../grid/bit-grid.ts';
import { hasComponent } from '../../../../kernel/ecs.ts';
import type { MazeWorld } from '../world.ts';
import { ROW_GROUP, type Arena } from './arena.ts';
import type { Crowd } from './crowd.ts';

/** The square of a dead robot. */
export const DEAD = -1;

export const NO_ROWS = new Int32Array(0);

/** After this many searches in a turn, it is quicker to note where every robot is. */
const MOST_SEARCHES = 256;
/** `Crowd.seen` is emptied when it grows past this. */
const MOST_SEEN = 2 ** 17;

/** Whether the entity has a row. */
export function isInCrowd({ rows }: Crowd, eid: number): boolean {
  return eid < rows.length && rows[eid] !== 0;
}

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

/** Whether the entity is a robot of the crowd, and is on the square now. */
function isOn({ rows, squares }: Crowd, eid: number, square: number): boolean {
  return rows[eid] !== 0 && squares[rows[eid] - 1] === square;
}

/** Makes `bySquare` right about every robot. */
function noteAll({ width, height }: MazeWorld, crowd: Crowd): Int32Array {
  const { ids, squares } = crowd;
  const bySquare = (crowd.bySquare ??= new Int32Array(width * height));
  for (let row = 0; row < ids.length; row++) {
    if (squares[row] !== DEAD) bySquare[squares[row]] = ids[row];
  }
  return bySquare;
}

/** Remembers a robot's square, for as long as it stays there. */
function remember({ seen }: Crowd, square: number, eid: number): number {
  if (seen.size > MOST_SEEN) seen.clear();
  seen.set(square, eid);
  return eid;
}

/** The crowd's robot on a square that has one. */
export function findInCrowd(world: MazeWorld, crowd: Crowd, square: number): number {
  const noted = crowd.bySquare?.[square] ?? 0;
  if (isOn(crowd, noted, square)) return noted;
  const seen = crowd.seen.get(square) ?? 0;
  if (isOn(crowd, seen, square)) return seen;
  if (++crowd.searches > MOST_SEARCHES) return noteAll(world, crowd)[square];
  return remember(crowd, square, crowd.ids[rowAt(world, crowd, square)]);
}

/** Follows a move that the plain systems have made. A robot that has come upon something will be asked for. */
export function moveInCrowd(world: MazeWorld, crowd: Crowd, eid: number, square: number): void {
  crowd.squares[crowd.rows[eid] - 1] = square;
  if (world.board.first[square] !== 0 || has(world.walls, square)) remember(crowd, square, eid);
}

/** For any entity. A row stays, marked dead, until `dropDeadRows`. */
export function leaveCrowd(crowd: Crowd, eid: number): void {
  if (!isInCrowd(crowd, eid)) return void crowd.loners.delete(eid);
  crowd.squares[crowd.rows[eid] - 1] = DEAD;
  crowd.rows[eid] = 0;
}

/** From now on, a robot that wants this square takes the plain path. A number off the board is ignored. */
export function takeCare({ careful, crashSites }: Crowd, square: number): void {
  if (square < 0 || square >= careful.width * careful.height) return;
  add(careful, square);
  remove(crashSites, square);
}

/** Tells the crowd of a piece. If it reacts or is one-way, a step off it matters too. */
export function warnCrowd(world: MazeWorld, crowd: Crowd, piece: number, square: number): void {
  const { width, components } = world;
  takeCare(crowd, square);
  if (
    !hasComponent(world, piece, components.Reacts) &&
    !hasComponent(world, piece, components.OneWay)
  )
    return;
  for (const offset of [-width, -1, 1, width]) takeCare(crowd, square + offset);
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
  Object.assign(crowd, keepRows(crowd.arena, crowd.rows, count));
}

/** Numbers the first `count` rows. Those just past them are marked dead, since the loops read on a little. */
export function keepRows(
  { ids, squares }: Arena,
  rows: Int32Array,
  count: number,
): Pick<Crowd, 'ids' | 'squares'> {
  squares.fill(DEAD, count, count + ROW_GROUP);
  for (let row = 0; row < count; row++) rows[ids[row]] = row + 1;
  return { ids: ids.subarray(0, count), squares: squares.subarray(0, count) };
}
