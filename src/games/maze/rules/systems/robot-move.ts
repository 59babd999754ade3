// The robots' steps.
import { add, has, remove } from '../../../../grid/bit-grid.ts';
import { DIRECTIONS, DX, DY } from '../../../../grid/direction.ts';
import type { System } from '../../../../kernel/game.ts';
import { keyFor, odds, passes } from '../../../../kernel/random.ts';
import { aimAtPlayer, toward } from '../aim.ts';
import { robotsOf } from '../entities.ts';
import { avoidWall, wallSenseOf } from '../wall-sense.ts';
import type { MazeWorld } from '../world.ts';

export const robotMove: System<MazeWorld> = {
  name: 'robot-move',
  summary: 'Each robot may take one step toward the player.',
  run(world) {
    const byDirection = sortByDirection(world, willingRobots(world));
    // DIRECTIONS is in the order that gives a contested square to the first robot in reading order.
    const left = DIRECTIONS.map((direction) => stepAll(world, byDirection[direction], direction));
    // Only now do the squares that were left become free.
    for (const squares of left) for (const square of squares) remove(world.robots, square);
  },
};

/** The robots of `world` that try a step in this turn. */
function willingRobots(world: MazeWorld): number[] {
  const { x, y } = world.components.Position;
  const [limit, key] = [odds(world.level.rules.moveChance), keyFor(world, 'move')];
  return [...robotsOf(world)].filter((robot) =>
    passes(limit, key, y[robot] * world.width + x[robot]),
  );
}

/** `robots` of `world` in five lists, by the direction that each wants to take. */
function sortByDirection(world: MazeWorld, robots: number[]): number[][] {
  const { x, y } = world.components.Position;
  const aim = aimAtPlayer(world, 'step-coin');
  const wary = wallSenseOf(world) > 0;
  const lists: number[][] = [[], [], [], [], []];
  for (const robot of robots) {
    const direction = toward(aim, x[robot], y[robot]);
    lists[wary ? avoidWall(world, { x: x[robot], y: y[robot] }, direction, aim) : direction].push(
      robot,
    );
  }
  return lists;
}

/** Steps those `robots` of `world` that can go in `direction`. Returns the squares that they left. */
function stepAll(world: MazeWorld, robots: number[], direction: number): number[] {
  const { Position, Step } = world.components;
  const left = [];
  for (const robot of robots) {
    const [x, y] = [Position.x[robot] + DX[direction], Position.y[robot] + DY[direction]];
    if (x < 0 || y < 0 || x >= world.width || y >= world.height) continue;
    if (has(world.robots, y * world.width + x)) continue;
    add(world.robots, y * world.width + x);
    left.push(Position.y[robot] * world.width + Position.x[robot]);
    [Position.x[robot], Position.y[robot], Step.direction[robot]] = [x, y, direction];
  }
  return left;
}
