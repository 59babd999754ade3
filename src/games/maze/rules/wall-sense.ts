// The wallSense extra: robots that may notice the wall ahead.
import { hasPoint } from '../../../grid/bit-grid.ts';
import { across, DX, STILL, upOrDown } from '../../../grid/direction.ts';
import { clamp, neighbour, squareAt, type Point } from '../../../grid/square.ts';
import { keyFor, roll } from '../../../kernel/random.ts';
import type { MazeWorld } from './world.ts';

const CHANGE_PER_LEVEL = 0.05;

/** The chance that a robot notices a wall, on the level of `world`. */
export function wallSenseOf({ level, levelNumber }: MazeWorld): number {
  const { wallSense } = level.rules;
  if (typeof wallSense === 'number') return wallSense;
  const [first, last] = wallSense;
  const change = CHANGE_PER_LEVEL * (levelNumber - 1);
  return clamp(last, first - change, first + change);
}

/** The step that a robot of `world` takes `from` its square, in place of `direction` toward `player`. */
export function avoidWall(world: MazeWorld, from: Point, direction: number, player: Point): number {
  if (!hasPoint(world.walls, neighbour(from, direction))) return direction;
  const noticed = roll(keyFor(world, 'wall-sense'), squareAt(world, from)) < wallSenseOf(world);
  if (!noticed) return direction;
  const other = DX[direction] === 0 ? across(player.x - from.x) : upOrDown(player.y - from.y);
  return hasPoint(world.walls, neighbour(from, other)) ? STILL : other;
}
