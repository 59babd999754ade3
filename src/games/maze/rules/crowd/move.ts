// robot-move for a crowd. Two robots can want one square only if they head different ways, which
// happens near the diagonals through the player. All other robots step at once, in one pass.
import { claim, has, hasPoint, removeAll } from '../../../../grid/bit-grid.ts';
import { DIRECTIONS, DOWN, LEFT, RIGHT, STILL, UP } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { neighbour, onBoard, squareAt } from '../../../../grid/square.ts';
import { keyFor, odds, passes } from '../../../../kernel/random.ts';
import { aimAtPlayer, toward, type Aim } from '../aim.ts';
import { avoidWall, roomWallSense } from '../wall-sense.ts';
import type { MazeWorld } from '../world.ts';
import type { Crowd } from './crowd.ts';

/** The work of one turn. */
interface March {
  readonly world: MazeWorld;
  readonly crowd: Crowd;
  readonly aim: Aim;
  /** A robot this near to a diagonal waits for its direction's turn. */
  readonly margin: number;
  /** The rows that wait, under the direction that they try. */
  readonly waiting: number[][];
  /** How many robots have stepped, which is how much of `crowd.left` is in use. */
  moved: number;
}

/** Robots that want one square are within two steps of each other, so of the diagonal between them. */
const NEAR_DIAGONAL = 2;
const WHOLE_BOARD = 2 ** 20;

/** Rows are taken this many at a time, so that the second loop finds them in the processor's cache. */
const BLOCK = 2048;
const willing = new Int32Array(BLOCK);

/** Does what `robotMove` does. */
export function moveCrowd(world: MazeWorld, crowd: Crowd): void {
  const march = startMarch(world, crowd);
  const wereOnWalls = crowd.crashed.splice(0);
  stepBlocks(march);
  for (const direction of DIRECTIONS) {
    for (const row of march.waiting[direction]) stepWaiting(march, row, direction);
  }
  removeAll(world.robots, crowd.left.subarray(0, march.moved));
  const steps = world.components.Step.direction;
  for (const row of wereOnWalls) if (steps[crowd.ids[row]] === STILL) crowd.crashed.push(row);
  crowd.searches = 0;
}

/** Every robot waits if it might turn aside from a wall, or follow the player over the edge. */
function startMarch(world: MazeWorld, crowd: Crowd): March {
  const aim = aimAtPlayer(world, 'step-coin');
  const goStraight = roomWallSense(world.level.rules, world.levelNumber) === 0;
  const margin = goStraight && onBoard(world, aim) ? NEAR_DIAGONAL : WHOLE_BOARD;
  return { world, crowd, aim, margin, waiting: [[], [], [], [], []], moved: 0 };
}

/** Rolls for every row, and steps those that need not wait. */
function stepBlocks(march: March): void {
  const { squares } = march.crowd;
  const limit = odds(march.world.level.rules.moveChance);
  const key = keyFor(march.world, 'move');
  for (let first = 0; first < squares.length; first += BLOCK) {
    stepUncontested(march, listWilling(squares, first, limit, key));
  }
}

/**
 * Puts in `willing` the living rows of the block from `first` that try a step, and returns how many.
 * It has no `if`, which the processor would guess wrongly for every second robot.
 */
function listWilling(squares: Int32Array, first: number, limit: number, key: number): number {
  const end = Math.min(squares.length, first + BLOCK);
  let count = 0;
  for (let row = first; row < end; row++) {
    const square = squares[row];
    willing[count] = row;
    count = (count + (passes(limit, key, square) & (~square >>> 31))) | 0;
  }
  return count;
}

/** Steps those of the first `count` in `willing` that are clear of the diagonals. The others wait. */
// oxlint-disable-next-line max-lines-per-function -- most of a turn is spent here, and a call for each robot would show
function stepUncontested(march: March, count: number): void {
  const { world, crowd, margin } = march;
  const { ids, squares, left, crashed } = crowd;
  const { x, y } = world.components.Position;
  const steps = world.components.Step.direction;
  const robots = world.robots.words;
  const walls = world.walls.words;
  const width = world.width | 0;
  const playerX = march.aim.x | 0;
  const playerY = march.aim.y | 0;
  let moved = march.moved | 0;
  for (let i = 0; i < count; i++) {
    const row = willing[i];
    const robot = ids[row];
    const from = squares[row];
    const dx = (playerX - x[robot]) | 0;
    const dy = (playerY - y[robot]) | 0;
    const lead = (Math.abs(dx) - Math.abs(dy)) | 0;
    if (Math.abs(lead) <= margin) {
      wait(march, row);
      continue;
    }
    const offset = lead > 0 ? (dx >> 31) | 1 : dy > 0 ? width : -width | 0;
    const to = (from + offset) | 0;
    const word = robots[to >> 5];
    const bit = 1 << to;
    if (word & bit) continue;
    robots[to >> 5] = word | bit;
    squares[row] = to;
    left[moved] = from;
    moved = (moved + 1) | 0;
    if (lead > 0) {
      x[robot] = playerX - dx + offset;
      steps[robot] = dx > 0 ? RIGHT : LEFT;
    } else {
      y[robot] = playerY - dy + ((dy >> 31) | 1);
      steps[robot] = dy > 0 ? DOWN : UP;
    }
    if (walls[to >> 5] & bit) crashed.push(row);
  }
  march.moved = moved;
}

/** Lists a row under the direction that it tries, which the plain rules choose. */
function wait({ world, crowd, aim, waiting }: March, row: number): void {
  const robot = crowd.ids[row];
  const from = positionOf(world, robot);
  const direction = toward(aim, from.x, from.y);
  const facesWall = hasPoint(world.walls, neighbour(from, direction));
  waiting[facesWall ? avoidWall(world, robot, direction, aim) : direction].push(row);
}

/** Steps a row that has waited for `direction`, unless the edge or a robot is there. */
function stepWaiting(march: March, row: number, direction: number): void {
  const { world, crowd } = march;
  const { Position, Step } = world.components;
  const robot = crowd.ids[row];
  const to = neighbour(positionOf(world, robot), direction);
  const square = squareAt(world, to);
  if (!onBoard(world, to) || !claim(world.robots, square)) return;
  crowd.left[march.moved++] = crowd.squares[row];
  crowd.squares[row] = square;
  Position.x[robot] = to.x;
  Position.y[robot] = to.y;
  Step.direction[robot] = direction;
  if (has(world.walls, square)) crowd.crashed.push(row);
}
