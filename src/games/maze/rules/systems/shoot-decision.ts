// Which guns fire in this turn: one by the room's roll, and each line gun that has the player in line.
import { positionOf } from '../../../../grid/position.ts';
import { pickSquareWhere } from '../../../../grid/sample.ts';
import { onBoard, pointOf, squareAt } from '../../../../grid/square.ts';
import { bySerial } from '../../../../kernel/entities.ts';
import { keyFor, roll } from '../../../../kernel/random.ts';
import { aimAtPlayer, toward } from '../aim.ts';
import { pick } from '../chance.ts';
import { fire } from '../entities.ts';
import { emit } from '../events.ts';
import { LINE_GUN, RANDOM_GUN } from '../pieces/traits.ts';
import { playerOf, queryFor, robotAt, robotsOf } from '../queries.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';

const gunsOf = queryFor('Gun');

export const shootDecision: MazeSystem = {
  name: 'shoot-decision',
  summary: 'By chance, one robot fires toward the player. So does each line gun that is in line.',
  events: ['robot-fired'],
  run(world) {
    const { shootChance } = world.level.rules;
    const rolled = roll(keyFor(world, 'shoot')) < shootChance ? drawShooter(world) : undefined;
    const shooter = pick(world, shootChance, randomGuns, rolled);
    if (shooter !== undefined) fireAtPlayer(world, shooter);
    if (world.pieces)
      for (const gun of bySerial(world, gunsInLine(world))) fireAtPlayer(world, gun);
  },
};

/** The bounds count shared coordinates: 1 is in line with the player, and 2 is on the same square. */
function gunsWith(world: MazeWorld, trigger: number, least: number, most: number): number[] {
  const { Gun, Position } = world.components;
  const { x, y } = positionOf(world, playerOf(world));
  return gunsOf(world).filter((gun) => {
    const shared = Number(Position.x[gun] === x) + Number(Position.y[gun] === y);
    return Gun.trigger[gun] === trigger && shared >= least && shared <= most;
  });
}

/** The guns that take part in the room's roll. One on the player's own square does not. */
function randomGuns(world: MazeWorld): number[] {
  return gunsWith(world, RANDOM_GUN, 0, 1);
}

/** The line guns that are in the player's row or column, but not both. */
function gunsInLine(world: MazeWorld): number[] {
  return gunsWith(world, LINE_GUN, 1, 1);
}

/** One of `randomGuns`, each as likely as any other, whatever the order of storage. */
function drawShooter(world: MazeWorld): number | undefined {
  const key = keyFor(world, 'shooter');
  if (!world.pieces) return drawRobot(world, key);
  const guns = randomGuns(world);
  const rolls = guns.map((gun) => roll(key, world.serial[gun]));
  return guns[rolls.indexOf(rolls.reduce((least, rolled) => Math.min(least, rolled), 1))];
}

/** With no pieces every robot has a random gun, so drawing a square saves a pass over a million. */
function drawRobot(world: MazeWorld, key: number): number | undefined {
  if (robotsOf(world).length === 0) return undefined;
  const player = positionOf(world, playerOf(world));
  const barred = onBoard(world, player) ? squareAt(world, player) : -1;
  const square = pickSquareWhere(world.robots, key, (at) => at !== barred);
  return square < 0 ? undefined : robotAt(world, pointOf(world, square));
}

/** Along the axis on which the player is farther away. */
function fireAtPlayer(world: MazeWorld, gun: number): void {
  const { x, y } = positionOf(world, gun);
  fire(world, gun, toward(aimAtPlayer(world, 'shot-coin'), x, y));
  emit(world, { type: 'robot-fired', id: world.serial[gun] });
}
