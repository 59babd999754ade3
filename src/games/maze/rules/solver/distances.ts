// How far each square is from some others, on the board as it will always be.
import { add, has, remove, type BitGrid } from '../../../../grid/bit-grid.ts';
import { DIRECTIONS, DX, DY } from '../../../../grid/direction.ts';
import { edgeSquares } from '../../../../grid/square.ts';
import { query } from '../../../../kernel/ecs.ts';
import { playerOf, squareOf } from '../queries.ts';
import type { MazeWorld } from '../world.ts';

/** The distance of a square that cannot be reached. */
export const FAR = 2 ** 28;

/** The squares that nobody will ever stand on: walls, and solid or deadly scenery that the player is not on. */
export function barriersOf(world: MazeWorld): BitGrid {
  const { Scenery, Solid, Deadly } = world.components;
  const barriers = { ...world.walls, words: world.walls.words.slice() };
  for (const trait of [Solid, Deadly]) {
    for (const eid of query(world, [Scenery, trait])) add(barriers, squareOf(world, eid));
  }
  // A solid can have been made under the player, who may stay there and push from there.
  remove(barriers, squareOf(world, playerOf(world)));
  return barriers;
}

/** The edge squares that are no barrier. */
export function waysOut(barriers: BitGrid): number[] {
  return [...edgeSquares(barriers)].filter((square) => !has(barriers, square));
}

/** Whether the player could ever step off the board. One who `isCarried` may get to any square. */
export function canReachEdge(world: MazeWorld, isCarried: boolean): boolean {
  const barriers = barriersOf(world);
  const openings = waysOut(barriers);
  if (isCarried || openings.length === 0) return openings.length > 0;
  return distancesTo(barriers, openings)[squareOf(world, playerOf(world))] !== FAR;
}

/** Whether x and y are on the board, and no barrier. */
export function isOpen(barriers: BitGrid, x: number, y: number): boolean {
  const { width, height } = barriers;
  return x >= 0 && y >= 0 && x < width && y < height && !has(barriers, y * width + x);
}

/** The fewest steps from each square to one of the `ends`; or with `isPushed`, the fewest pushes, each of which needs room behind. */
// oxlint-disable-next-line max-lines-per-function -- one breadth-first search
export function distancesTo(
  barriers: BitGrid,
  ends: readonly number[],
  isPushed = false,
): Int32Array {
  const { width, height } = barriers;
  const distances = new Int32Array(width * height).fill(FAR);
  const queue = [...ends];
  for (const end of ends) distances[end] = 0;
  for (const square of queue) {
    for (const direction of DIRECTIONS) {
      const x = (square % width) + DX[direction];
      const y = Math.floor(square / width) + DY[direction];
      if (!isOpen(barriers, x, y) || distances[y * width + x] !== FAR) continue;
      if (isPushed && !isOpen(barriers, x + DX[direction], y + DY[direction])) continue;
      distances[y * width + x] = distances[square] + 1;
      queue.push(y * width + x);
    }
  }
  return distances;
}
