// The robots' steps.
import { add, hasPoint, remove } from '../../../../grid/bit-grid.ts';
import { DIRECTIONS, STILL } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { neighbour, onBoard, squareAt } from '../../../../grid/square.ts';
import { keyFor, odds, passes } from '../../../../kernel/random.ts';
import { aimAtPlayer, toward } from '../aim.ts';
import { decide } from '../chance.ts';
import { BIT } from '../components.ts';
import { moveCrowd } from '../crowd/move.ts';
import { step } from '../entities.ts';
import { has, hasAt, robotsOf } from '../queries.ts';
import { avoidWall } from '../wall-sense.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';

export const robotMove: MazeSystem = {
  name: 'robot-move',
  summary: 'Each robot may take one step toward the player.',
  run(world) {
    if (world.crowd) return moveCrowd(world);
    const trying = robotsByDirection(world);
    const left: number[] = [];
    // This order of directions gives a contested square to the first robot in reading order.
    for (const direction of DIRECTIONS) {
      for (const robot of trying[direction]) tryStep(world, robot, direction, left);
    }
    for (const square of left) remove(world.robots, square);
  },
};

/** Rolls by the robot's own chance, or else the room's. The roll goes by its square, not its id. */
function isWilling(world: MazeWorld, robot: number, key: number): boolean {
  const hasOwn = has(world, robot, BIT.MoveChance);
  const chance = hasOwn ? world.components.MoveChance.chance[robot] : world.level.rules.moveChance;
  const place = positionOf(world, robot);
  return decide(world, chance, place, passes(odds(chance), key, squareAt(world, place)) === 1);
}

/** The robots that try a step, listed under its direction. */
function robotsByDirection(world: MazeWorld): number[][] {
  const { x, y } = world.components.Position;
  const aim = aimAtPlayer(world, 'step-coin');
  const key = keyFor(world, 'move');
  const trying: number[][] = [[], [], [], [], []];
  for (const robot of robotsOf(world)) {
    if (!isWilling(world, robot, key)) continue;
    const direction = avoidWall(world, robot, toward(aim, x[robot], y[robot]), aim);
    if (direction !== STILL) trying[direction].push(robot);
  }
  return trying;
}

/** The edge, a solid or a robot stops it. Its old square stays taken until all have stepped. */
function tryStep(world: MazeWorld, robot: number, direction: number, left: number[]): void {
  const from = positionOf(world, robot);
  const to = neighbour(from, direction);
  if (!onBoard(world, to) || hasPoint(world.robots, to) || hasAt(world, to, BIT.Solid)) return;
  step(world, robot, direction);
  add(world.robots, squareAt(world, from));
  left.push(squareAt(world, from));
}
