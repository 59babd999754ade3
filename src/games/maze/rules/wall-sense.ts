// Robots that may notice the wall ahead. To them a solid or a deadly piece is a wall too.
import { across, DX, STILL, upOrDown } from '../../../grid/direction.ts';
import { positionOf } from '../../../grid/position.ts';
import { clamp, neighbour, squareAt, type Point } from '../../../grid/square.ts';
import { keyFor, roll } from '../../../kernel/random.ts';
import { decide } from './chance.ts';
import { BIT } from './components.ts';
import { has, isStandable } from './queries.ts';
import type { Rules } from './schema.ts';
import type { MazeWorld } from './world.ts';

const CHANGE_PER_LEVEL = 0.05;

/** For robots with no sense of their own. A pair moves from its first value to its last, level by level. */
export function roomWallSense({ wallSense }: Rules, levelNumber: number): number {
  if (typeof wallSense === 'number') return wallSense;
  const [first, last] = wallSense;
  const change = CHANGE_PER_LEVEL * (levelNumber - 1);
  return clamp(last, first - change, first + change);
}

/** The robot's own chance outranks the room's. */
function wallSenseOf(world: MazeWorld, robot: number): number {
  if (has(world, robot, BIT.WallSense)) return world.components.WallSense.chance[robot];
  return roomWallSense(world.level.rules, world.levelNumber);
}

/** A robot that notices the wall closes in on the other axis, or stands still if that is barred too. */
export function avoidWall(
  world: MazeWorld,
  robot: number,
  direction: number,
  player: Point,
): number {
  const chance = wallSenseOf(world, robot);
  if (chance === 0) return direction;
  const from = positionOf(world, robot);
  if (isStandable(world, neighbour(from, direction))) return direction;
  const rolled = roll(keyFor(world, 'wall-sense'), squareAt(world, from)) < chance;
  if (!decide(world, chance, from, rolled)) return direction;
  const other = DX[direction] === 0 ? across(player.x - from.x) : upOrDown(player.y - from.y);
  return isStandable(world, neighbour(from, other)) ? other : STILL;
}
