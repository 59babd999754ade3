// Which way a robot tries to step: by its `moves`, and by what it notices of the wall ahead.
import { across, directionNamed, DX, opposite, STILL, upOrDown } from '../../../grid/direction.ts';
import { clamp } from '../../../grid/square.ts';
import { hasComponent } from '../../../kernel/ecs.ts';
import { roll } from '../../../kernel/random.ts';
import { toward, type Aim } from './aim.ts';
import { decide, keyOf } from './chance.ts';
import { isAgainstOneWay } from './movement.ts';
import { canStandOn, hasRobot, squareAhead, squareOf } from './queries.ts';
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

/** To a robot, a solid or deadly piece is a wall too, and so is a one-way piece against it. */
function facesWall(world: MazeWorld, robot: number, direction: number): boolean {
  const ahead = squareAhead(world, robot, direction);
  return (
    !canStandOn(world, ahead) || isAgainstOneWay(world, squareOf(world, robot), ahead, direction)
  );
}

/** Whether there is a wall that way, and the robot's roll lets it notice. Its own chance outranks the room's. */
function noticesWall(world: MazeWorld, robot: number, direction: number): boolean {
  const { WallSense } = world.components;
  const chance = hasComponent(world, robot, WallSense)
    ? WallSense.chance[robot]
    : roomWallSense(world.level.rules, world.levelNumber);
  if (chance === 0 || !facesWall(world, robot, direction)) return false;
  return (
    chance === 1 ||
    decide(world, chance, robot, roll(keyOf(world, 'wall-sense'), squareOf(world, robot)) < chance)
  );
}

/** The way toward the player on the other axis than `direction`; STILL if there is none. */
function otherAxis(world: MazeWorld, robot: number, aim: Aim, direction: number): number {
  const { x, y } = world.components.Position;
  return DX[direction] === 0 ? across(aim.x - x[robot]) : upOrDown(aim.y - y[robot]);
}

/** Toward the player, or away. One that notices a wall takes the other axis, unless that is barred too. */
function headFor(world: MazeWorld, robot: number, aim: Aim, flees: boolean): number {
  const { x, y } = world.components.Position;
  const closer = toward(aim, x[robot], y[robot]);
  const first = flees ? opposite(closer) : closer;
  if (!noticesWall(world, robot, first)) return first;
  const aside = otherAxis(world, robot, aim, first);
  const second = flees ? opposite(aside) : aside;
  return facesWall(world, robot, second) ? STILL : second;
}

/** The direction of the player's move, even a blocked one. */
function mimic(world: MazeWorld, robot: number): number {
  const direction = directionNamed(world.input);
  return direction === STILL || noticesWall(world, robot, direction) ? STILL : direction;
}

/** Its facing. At the edge, a wall or another robot, it turns round and stays. */
function patrol(world: MazeWorld, robot: number): number {
  const facing = world.components.Facing.direction;
  const ahead = squareAhead(world, robot, facing[robot]);
  const isBarred =
    ahead === world.board.outside ||
    hasRobot(world, ahead) ||
    facesWall(world, robot, facing[robot]);
  if (isBarred) facing[robot] = opposite(facing[robot]);
  return isBarred ? STILL : facing[robot];
}

/** The values of the trait `moves`. The first is the default. */
export const WAYS_TO_MOVE = ['chase', 'flee', 'mimic', 'patrol'] as const;

/** The direction that a robot tries, or STILL. Call it before any robot has stepped. */
export function steer(world: MazeWorld, robot: number, aim: Aim): number {
  const { Moves, Position, Stunned } = world.components;
  if (world.level.upgrades && hasComponent(world, robot, Stunned)) return STILL;
  if (Position.x[robot] === aim.x && Position.y[robot] === aim.y) return STILL;
  const way = hasComponent(world, robot, Moves) ? WAYS_TO_MOVE[Moves.way[robot]] : 'chase';
  if (way === 'patrol') return patrol(world, robot);
  return way === 'mimic' ? mimic(world, robot) : headFor(world, robot, aim, way === 'flee');
}
