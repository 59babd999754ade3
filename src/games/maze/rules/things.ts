// Gathering the few things that may be in a meeting, out of what may be a million.
import { hasPoint } from '../../../grid/bit-grid.ts';
import { pointOf, squareAt } from '../../../grid/square.ts';
import { BY_PLAYER } from './components.ts';
import { hunterOf, playerOf, robotAt, shotsOf } from './entities.ts';
import { cameFrom, type Kind, type Thing } from './meetings.ts';
import type { MazeWorld } from './world.ts';

/** Entity `eid` of `world`, as a thing of `kind`. */
function thingOf(world: MazeWorld, eid: number, kind: Kind): Thing {
  const { Position, Step, Shot } = world.components;
  const shooter = kind === 'robotShot' ? Shot.shooter[eid] : undefined;
  return {
    eid,
    kind,
    x: Position.x[eid],
    y: Position.y[eid],
    direction: Step.direction[eid],
    serial: world.serial[eid],
    shooter,
  };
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

/** The player, the shots and the Hunter of `world`, and the robots on their paths. */
export function thingsInPlay(world: MazeWorld): Thing[] {
  const things = allButRobots(world);
  const squares = new Set<number>();
  for (const point of [...things, ...things.map(cameFrom)]) {
    if (hasPoint(world.robots, point)) squares.add(squareAt(world, point));
  }
  const robots = Array.from(squares, (square) => robotAt(world, pointOf(world, square)));
  return [...things, ...robots.map((robot) => thingOf(world, robot, 'robot'))];
}
