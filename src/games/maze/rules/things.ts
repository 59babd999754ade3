// Gathering the few things that may be in a meeting, out of what may be a million.
import { add, has, type BitGrid } from '../../../grid/bit-grid.ts';
import { onBoard, squareAt } from '../../../grid/square.ts';
import { BY_PLAYER } from './components.ts';
import { hunterOf, playerOf, robotsOf, shotsOf } from './entities.ts';
import { cameFrom, type Kind, type Thing } from './meetings.ts';
import type { MazeWorld } from './world.ts';

/** Entity `eid` of `world`, as a thing of `kind`. */
function thingOf(world: MazeWorld, eid: number, kind: Kind): Thing {
  const { Position, Step, Shot } = world.components;
  const [x, y, direction] = [Position.x[eid], Position.y[eid], Step.direction[eid]];
  const shooter = kind === 'robotShot' ? Shot.shooter[eid] : undefined;
  return { eid, kind, x, y, direction, serial: world.serial[eid], shooter };
}

/** The player, the shots and the Hunter of `world`. */
function allButRobots(world: MazeWorld): Thing[] {
  const { owner } = world.components.Shot;
  const things = Array.from(shotsOf(world), (shot) =>
    thingOf(world, shot, owner[shot] === BY_PLAYER ? 'playerShot' : 'robotShot'),
  );
  const hunter = hunterOf(world);
  if (hunter !== undefined) things.push(thingOf(world, hunter, 'hunter'));
  return [thingOf(world, playerOf(world), 'player'), ...things];
}

/** The robots of `world` that stand on `squares`. */
function robotsOn(world: MazeWorld, squares: BitGrid): number[] {
  const { x, y } = world.components.Position;
  const robots = robotsOf(world);
  const found = [];
  for (let i = 0; i < robots.length; i++) {
    if (has(squares, y[robots[i]] * world.width + x[robots[i]])) found.push(robots[i]);
  }
  return found;
}

/** All in `world` but the robots that can meet nothing: those off the walls and off everyone's path. */
export function thingsInPlay(world: MazeWorld): Thing[] {
  const things = allButRobots(world);
  const risky = { ...world.walls, words: world.walls.words.slice() };
  for (const point of things.flatMap((thing) => [thing, cameFrom(thing)])) {
    if (onBoard(world, point)) add(risky, squareAt(world, point));
  }
  return [...things, ...robotsOn(world, risky).map((robot) => thingOf(world, robot, 'robot'))];
}
