// How good a position is for the tactician: a guess, for where its search ends. More is better.
import { DX, DY, STILL } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { distance, squaresBeside } from '../../../../grid/square.ts';
import { BY_PLAYER } from '../components.ts';
import { ammoOf } from '../progress.ts';
import {
  canStandOn,
  hasRobot,
  hasWall,
  playerOf,
  robotOn,
  robotsOf,
  shotsOf,
  somethingOn,
  squareFor,
  squareOf,
  stopsShots,
} from '../queries.ts';
import { toughnessOf } from '../toughness.ts';
import type { MazeWorld } from '../world.ts';

/** What each thing adds to the value. */
const WORTH = {
  hp: -100,
  robot: -30,
  beside: -25,
  step: -3,
  ammo: 6,
  cooldown: -2,
  aim: 8,
  onTarget: 40,
};
/** Steps to the nearest robot cost nothing up to this many. */
const RANGE = 3;

/** For each square, the steps from it to the nearest robot. */
export function stepsToRobots(world: MazeWorld): Uint8Array {
  const steps = new Uint8Array(world.board.outside + 1).fill(world.width + world.height);
  const queue = robotsOf(world).map((robot) => squareOf(world, robot));
  for (const square of queue) steps[square] = 0;
  for (const square of queue) {
    for (const next of squaresBeside(world, square)) {
      if (steps[next] <= steps[square] + 1 || !canStandOn(world, next)) continue;
      steps[next] = steps[square] + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** What the robots cost: their number, their hp, and standing beside the player. */
function robotsValue(world: MazeWorld): number {
  const player = positionOf(world, playerOf(world));
  let value = WORTH.hp * toughnessOf(world);
  for (const robot of robotsOf(world))
    value += WORTH.robot + (distance(positionOf(world, robot), player) === 1 ? WORTH.beside : 0);
  return value;
}

/** The first robot in a straight line from a thing, before anything that stops shots. */
function robotInLine(world: MazeWorld, eid: number, direction: number): number | undefined {
  if (direction === STILL) return undefined;
  const { x, y } = positionOf(world, eid);
  for (let steps = 1; ; steps++) {
    const square = squareFor(world, x + steps * DX[direction], y + steps * DY[direction]);
    if (hasRobot(world, square)) return robotOn(world, square);
    const isEnd = square === world.board.outside || hasWall(world, square);
    if (isEnd || somethingOn(world, square, stopsShots)) return undefined;
  }
}

/** Hits that are still to come: for facing a robot, and for each robot that a shot is heading for. */
function aimValue(world: MazeWorld): number {
  const { Player, Shot } = world.components;
  const player = playerOf(world);
  const own = shotsOf(world).filter((shot) => Shot.owner[shot] === BY_PLAYER);
  const targets = own.flatMap((shot) => robotInLine(world, shot, Shot.heading[shot]) ?? []);
  const isAiming = robotInLine(world, player, Player.facing[player]) !== undefined;
  return WORTH.onTarget * new Set(targets).size + (isAiming ? WORTH.aim : 0);
}

/** `steps` is `stepsToRobots`, from where the search began. The middle of the room settles ties. */
export function valueOf(world: MazeWorld, steps: Uint8Array): number {
  const player = playerOf(world);
  const middle = { x: (world.width - 1) / 2, y: (world.height - 1) / 2 };
  const walk = WORTH.step * Math.max(0, steps[squareOf(world, player)] - RANGE);
  const ammo = WORTH.ammo * (ammoOf(world) ?? 0);
  const cooldown = WORTH.cooldown * world.components.Cooldown.turns[player];
  const place = walk - distance(positionOf(world, player), middle) / 4;
  return robotsValue(world) + aimValue(world) + place + ammo + cooldown;
}
