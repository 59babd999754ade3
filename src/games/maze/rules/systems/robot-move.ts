// The robots' steps. Each pass is one plain loop, because it may run over a million robots.
import { add, has, remove } from '../../../../grid/bit-grid.ts';
import { DIRECTIONS, DX, DY } from '../../../../grid/direction.ts';
import type { System } from '../../../../kernel/game.ts';
import { keyFor, odds, passes } from '../../../../kernel/random.ts';
import { aimAtPlayer, toward } from '../aim.ts';
import { robotsOf } from '../entities.ts';
import { avoidWall, wallSenseOf } from '../wall-sense.ts';
import { push } from '../work-lists.ts';
import type { MazeWorld } from '../world.ts';

export const robotMove: System<MazeWorld> = {
  name: 'robot-move',
  summary: 'Each robot may take one step toward the player.',
  run(world) {
    listWilling(world);
    sortByDirection(world);
    // This order of directions gives a contested square to the first robot in reading order.
    for (const direction of DIRECTIONS) stepAll(world, direction);
    freeVacated(world);
  },
};

/** Lists the robots of `world` that try a step. */
function listWilling(world: MazeWorld): void {
  const { x, y } = world.components.Position;
  const { items } = world.lists.willing;
  const { width, level } = world;
  const [limit, key] = [odds(level.rules.moveChance), keyFor(world, 'move')];
  const robots = robotsOf(world);
  let length = 0;
  for (let i = 0; i < robots.length; i++) {
    // Written always, and kept by chance: an `if` here would be mispredicted every second time.
    items[length] = robots[i];
    length += passes(limit, key, y[robots[i]] * width + x[robots[i]]);
  }
  world.lists.willing.length = length;
}

/** Sorts the willing robots of `world` by the direction that each tries. */
function sortByDirection(world: MazeWorld): void {
  const { x, y } = world.components.Position;
  const { willing, byDirection } = world.lists;
  const aim = aimAtPlayer(world, 'step-coin');
  const wary = wallSenseOf(world) > 0;
  for (const list of byDirection) list.length = 0;
  for (let i = 0; i < willing.length; i++) {
    const robot = willing.items[i];
    let direction = toward(aim, x[robot], y[robot]);
    if (wary) direction = avoidWall(world, { x: x[robot], y: y[robot] }, direction, aim);
    push(byDirection[direction], robot);
  }
}

/** Steps each robot of `world` that tries `direction`, unless the edge or another robot is there. */
// oxlint-disable-next-line max-lines-per-function -- the hottest loop, with what it reads set out above it
function stepAll(world: MazeWorld, direction: number): void {
  const { x, y } = world.components.Position;
  const { direction: steps } = world.components.Step;
  const { width, height, robots, walls, touchedWall } = world;
  const { byDirection, vacated } = world.lists;
  const { items, length } = byDirection[direction];
  const [axis, size] = DX[direction] === 0 ? [y, height] : [x, width];
  const change = DX[direction] + DY[direction];
  const edge = change < 0 ? 0 : size - 1;
  const offset = DY[direction] * width + DX[direction];
  for (let i = 0; i < length; i++) {
    const robot = items[i];
    const from = y[robot] * width + x[robot];
    if (axis[robot] === edge || has(robots, from + offset)) continue;
    axis[robot] += change;
    steps[robot] = direction;
    add(robots, from + offset);
    push(vacated, from);
    if (has(walls, from + offset)) touchedWall.add(robot);
  }
}

/** Frees the squares that robots of `world` have left. Until now they counted as taken. */
function freeVacated({ robots, lists: { vacated } }: MazeWorld): void {
  for (let i = 0; i < vacated.length; i++) remove(robots, vacated.items[i]);
  vacated.length = 0;
}
