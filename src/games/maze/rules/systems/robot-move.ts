// The robots' steps. The passes are plain loops, because they may run over a million robots.
import { claim, has, removeAll } from '../../../../grid/bit-grid.ts';
import { lowestBit, WORD_BITS } from '../../../../grid/bits.ts';
import { DIRECTIONS, DX, DY } from '../../../../grid/direction.ts';
import type { System } from '../../../../kernel/game.ts';
import { keyFor, odds, passes } from '../../../../kernel/random.ts';
import { aimAtPlayer, toward } from '../aim.ts';
import { robotsOf } from '../entities.ts';
import { avoidWall, wallSenseOf } from '../wall-sense.ts';
import { contents, push } from '../work-lists.ts';
import type { MazeWorld } from '../world.ts';

export const robotMove: System<MazeWorld> = {
  name: 'robot-move',
  summary: 'Each robot may take one step toward the player.',
  run(world) {
    const { byDirection } = world.lists;
    for (const list of byDirection) list.length = 0;
    sortByDirection(world, robotsOf(world));
    // This order of directions gives a contested square to the first robot in reading order.
    for (const direction of DIRECTIONS) stepAll(world, direction);
    // Only now are the squares that they left free.
    for (const direction of DIRECTIONS) removeAll(world.robots, contents(byDirection[direction]));
  },
};

/**
 * Rolls with `key` for the 32 of `robots` from `first` on. Returns a bit for each, set if it tries
 * a step in `world`. An `if` for each robot would be mispredicted every second time.
 */
function rollGroup(world: MazeWorld, robots: Uint32Array, first: number, key: number): number {
  const { x, y } = world.components.Position;
  const { width, level } = world;
  const limit = odds(level.rules.moveChance);
  let willing = 0;
  for (let i = first, end = Math.min(robots.length, first + WORD_BITS); i < end; i++) {
    const robot = robots[i];
    willing |= passes(limit, key, (Math.imul(y[robot], width) + x[robot]) | 0) << (i - first);
  }
  return willing;
}

/** Adds each of `robots` that tries a step to the list in `world` for its direction. */
function sortByDirection(world: MazeWorld, robots: Uint32Array): void {
  const { x, y } = world.components.Position;
  const { byDirection } = world.lists;
  const [aim, key] = [aimAtPlayer(world, 'step-coin'), keyFor(world, 'move')];
  const wary = wallSenseOf(world) > 0;
  for (let first = 0; first < robots.length; first += WORD_BITS) {
    for (let bits = rollGroup(world, robots, first, key); bits !== 0; bits &= bits - 1) {
      const robot = robots[first + lowestBit(bits)];
      let direction = toward(aim, x[robot], y[robot]);
      if (wary) direction = avoidWall(world, { x: x[robot], y: y[robot] }, direction, aim);
      push(byDirection[direction], robot);
    }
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
    const along = axis[robot];
    if (along === edge || !claim(robots, to)) continue;
    axis[robot] = along + change;
    steps[robot] = direction;
    items[moved++] = from;
    if (has(walls, to)) push(crashed, robot);
  }
  byDirection[direction].length = moved;
}
