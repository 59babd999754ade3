// robot-move for a crowd. Two robots can want one square only if they head different ways, which
// happens near the diagonals through the player. Those wait, and go in the plain order of directions.
// All the others step in one pass, in assembly/steps.ts.
import { claim, has, hasPoint, remove } from '../../../../grid/bit-grid.ts';
import { DIRECTIONS, STILL } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { neighbour, onBoard, squareAt } from '../../../../grid/square.ts';
import { keyFor, odds } from '../../../../kernel/random.ts';
import { aimAtPlayer, toward, type Aim } from '../aim.ts';
import { avoidWall, roomWallSense } from '../wall-sense.ts';
import type { MazeWorld } from '../world.ts';
import { holdsStores } from './arena.ts';
import { formCrowd, type Crowd } from './crowd.ts';

/** Robots that want one square are within two steps of each other, so of the diagonal between them. */
const NEAR_DIAGONAL = 2;
const WHOLE_BOARD = 2 ** 20;

/** Does what `robotMove` does, in a world that has a crowd. */
export function moveCrowd(world: MazeWorld): void {
  if (!holdsStores(world.crowd!.arena, world)) world.crowd = formCrowd(world);
  const crowd = world.crowd!;
  const { loops } = crowd.arena;
  const aim = aimAtPlayer(world, 'step-coin');
  const limit = odds(world.level.rules.moveChance);
  const key = keyFor(world, 'move');
  const margin = marginOf(world, aim);
  loops.stepUncontested(crowd.ids.length, limit, key, aim.x, aim.y, world.width, margin);
  const stepped = stepWaiting(world, crowd, waitingByDirection(world, crowd, aim));
  loops.freeLeftSquares();
  crowd.crashed = rowsOnWalls(world, crowd, stepped);
  crowd.searches = 0;
}

/** How near to a diagonal a robot must wait. All do if they may turn aside from a wall, or reach the edge. */
function marginOf(world: MazeWorld, aim: Aim): number {
  const goStraight = roomWallSense(world.level.rules, world.levelNumber) === 0;
  return goStraight && onBoard(world, aim) ? NEAR_DIAGONAL : WHOLE_BOARD;
}

/** The rows that wait, listed under the direction that the plain rules choose for each. */
function waitingByDirection(world: MazeWorld, { arena, ids }: Crowd, aim: Aim): number[][] {
  const trying: number[][] = [[], [], [], [], []];
  for (const row of arena.waiting.subarray(0, arena.loops.waitingCount.value)) {
    const from = positionOf(world, ids[row]);
    const direction = toward(aim, from.x, from.y);
    const facesWall = hasPoint(world.walls, neighbour(from, direction));
    trying[facesWall ? avoidWall(world, ids[row], direction, aim) : direction].push(row);
  }
  return trying;
}

/** One direction after another, with old squares freed only at the end. Returns the rows that stepped. */
function stepWaiting(world: MazeWorld, crowd: Crowd, trying: number[][]): number[] {
  const stepped: number[] = [];
  const left: number[] = [];
  for (const direction of DIRECTIONS) {
    for (const row of trying[direction]) {
      const from = crowd.squares[row];
      if (!tryStep(world, crowd, row, direction)) continue;
      stepped.push(row);
      left.push(from);
    }
  }
  for (const square of left) remove(world.robots, square);
  return stepped;
}

/** Steps a row's robot, unless the edge or a robot is there. Its old square stays taken. */
function tryStep(world: MazeWorld, crowd: Crowd, row: number, direction: number): boolean {
  const { Position, Step } = world.components;
  const robot = crowd.ids[row];
  const to = neighbour(positionOf(world, robot), direction);
  if (!onBoard(world, to) || !claim(world.robots, squareAt(world, to))) return false;
  crowd.squares[row] = squareAt(world, to);
  Position.x[robot] = to.x;
  Position.y[robot] = to.y;
  Step.direction[robot] = direction;
  return true;
}

/** The rows on walls, in order: from the pass, among those that `stepped` after it, and any that stayed on one. */
function rowsOnWalls(world: MazeWorld, crowd: Crowd, stepped: number[]): Int32Array {
  const { arena, ids, squares } = crowd;
  const steps = world.components.Step.direction;
  let count = arena.loops.crashedCount.value;
  for (const row of stepped) if (has(world.walls, squares[row])) arena.crashed[count++] = row;
  for (const row of crowd.crashed) if (steps[ids[row]] === STILL) arena.crashed[count++] = row;
  return arena.crashed.slice(0, count).sort();
}
