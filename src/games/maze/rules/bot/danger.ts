// An estimate of the risk beyond the look-ahead: most lives are lost by being driven into a corner.
import { DIRECTIONS, DX, DY } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { distance, neighbour, type Point } from '../../../../grid/square.ts';
import { hasComponent } from '../../../../kernel/ecs.ts';
import { canStandAt, robotsOf } from '../queries.ts';
import type { MazeWorld } from '../world.ts';

// The numbers were fitted to the risks that the look-ahead finds some turns later, then tuned by play.
/** The threat of a robot one step away. It falls with the square of the distance. */
const THREAT = 10;
/** A way out counts in full if it is clear for this many squares. */
const RETREAT = 4;
/** Scales threats against ways out. */
const WEIGHT = 0.012;

/** From 0, for an obstacle right beside the player, to 1. */
function roomToRetreat(world: MazeWorld, player: Point, direction: number): number {
  let steps = 0;
  let next = neighbour(player, direction);
  while (steps < RETREAT && canStandAt(world, next)) {
    steps++;
    next = neighbour(next, direction);
  }
  return steps / RETREAT;
}

/** Whether the robot never moves, as a turret does. */
function isFixed(world: MazeWorld, robot: number): boolean {
  const { MoveChance } = world.components;
  return hasComponent(world, robot, MoveChance) && MoveChance.chance[robot] === 0;
}

/** Narrows each of the `ways` out that leads toward the robot, and returns the robot's threat. */
function addThreat(ways: number[], player: Point, robot: Point): number {
  const steps = Math.max(1, distance(robot, player));
  const threat = THREAT / (steps * steps);
  for (let way = 0; way < ways.length; way++) {
    const direction = DIRECTIONS[way];
    const ahead = (robot.x - player.x) * DX[direction] + (robot.y - player.y) * DY[direction];
    if (ahead > 0) ways[way] /= 1 + (threat * ahead) / steps;
  }
  return threat;
}

/** A risk from 0 to 1 that grows with the robots near, and falls with the ways out that they leave. */
export function danger(world: MazeWorld, player: Point): number {
  const ways = DIRECTIONS.map((direction) => roomToRetreat(world, player, direction));
  let threats = 0;
  for (const robot of robotsOf(world)) {
    if (!isFixed(world, robot))
      threats += WEIGHT * addThreat(ways, player, positionOf(world, robot));
  }
  const open = ways.reduce((sum, way) => sum + way);
  return threats && threats / (threats + open * open);
}
