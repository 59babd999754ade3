// The robots' steps. Each pass is one plain loop, because it may run over a million robots.
import { add, has, remove } from '../../../../grid/bit-grid.ts';
import { DIRECTIONS, DX, DY } from '../../../../grid/direction.ts';
import type { System } from '../../../../kernel/game.ts';
import { keyFor, odds, passes } from '../../../../kernel/random.ts';
import { aimAtPlayer, toward, type Aim } from '../aim.ts';
import { robotsOf } from '../entities.ts';
import { avoidWall, wallSenseOf } from '../wall-sense.ts';
import { BATCH, push } from '../work-lists.ts';
import type { MazeWorld } from '../world.ts';

export const robotMove: System<MazeWorld> = {
  name: 'robot-move',
  summary: 'Each robot may take one step toward the player.',
  run(world) {
    const robots = robotsOf(world);
    const aim = aimAtPlayer(world, 'step-coin');
    for (const list of world.lists.byDirection) list.length = 0;
    for (let first = 0; first < robots.length; first += BATCH) {
      sortByDirection(world, willingAmong(world, robots.subarray(first, first + BATCH)), aim);
    }
    // This order of directions gives a contested square to the first robot in reading order.
    for (const direction of DIRECTIONS) stepAll(world, direction);
    for (const direction of DIRECTIONS) freeVacated(world, direction);
  },
};

/** Those of `robots`, one batch in `world`, that try a step. */
function willingAmong(world: MazeWorld, robots: Uint32Array): Int32Array {
  const { x, y } = world.components.Position;
  const { width, level } = world;
  const { batch } = world.lists;
  const [limit, key] = [odds(level.rules.moveChance), keyFor(world, 'move')];
  let count = 0;
  for (let i = 0; i < robots.length; i++) {
    // Written always, and kept by chance: an `if` here would be mispredicted every second time.
    const robot = (batch[count] = robots[i]);
    count += passes(limit, key, Math.imul(y[robot], width) + x[robot]);
  }
  return batch.subarray(0, count);
}

/** Adds each of `robots` to the list in `world` for the direction that it tries, by `aim`. */
function sortByDirection(world: MazeWorld, robots: Int32Array, aim: Aim): void {
  const { x, y } = world.components.Position;
  const { byDirection } = world.lists;
  const wary = wallSenseOf(world) > 0;
  for (let i = 0; i < robots.length; i++) {
    const robot = robots[i];
    let direction = toward(aim, x[robot], y[robot]);
    if (wary) direction = avoidWall(world, { x: x[robot], y: y[robot] }, direction, aim);
    push(byDirection[direction], robot);
  }
}

/**
 * Steps each robot of `world` that tries `direction`, unless the edge or another robot is there.
 * The list for that direction then holds the squares that they left, which still count as taken.
 */
// oxlint-disable-next-line max-lines-per-function -- the hottest loop, with what it reads set out above it
function stepAll(world: MazeWorld, direction: number): void {
  const { x, y } = world.components.Position;
  const { direction: steps } = world.components.Step;
  const { width, height, robots, walls } = world;
  const { byDirection, crashed } = world.lists;
  const { items, length } = byDirection[direction];
  const [axis, size] = DX[direction] === 0 ? [y, height] : [x, width];
  const change = (DX[direction] + DY[direction]) | 0;
  const edge = (change < 0 ? 0 : size - 1) | 0;
  const offset = (DY[direction] * width + DX[direction]) | 0;
  let moved = 0;
  for (let i = 0; i < length; i++) {
    const robot = items[i];
    const from = (Math.imul(y[robot], width) + x[robot]) | 0;
    const to = (from + offset) | 0;
    if (axis[robot] === edge || has(robots, to)) continue;
    add(robots, to);
    axis[robot] += change;
    steps[robot] = direction;
    items[moved++] = from;
    if (has(walls, to)) push(crashed, robot);
  }
  byDirection[direction].length = moved;
}

/** Frees the squares that robots of `world` left in `direction`. */
function freeVacated({ robots, lists }: MazeWorld, direction: number): void {
  const { items, length } = lists.byDirection[direction];
  for (let i = 0; i < length; i++) remove(robots, items[i]);
}
