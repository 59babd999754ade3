// Which guns fire in this turn: one by the room's roll, and each line gun that has the player in line.
import { positionOf } from '../../../../grid/position.ts';
import { pickSquareWhere } from '../../../../grid/sample.ts';
import { hasComponent, Not, query } from '../../../../kernel/ecs.ts';
import { bySerial } from '../../../../kernel/entities.ts';
import { roll } from '../../../../kernel/random.ts';
import { aimAtPlayer, toward } from '../aim.ts';
import { groupOf } from '../board.ts';
import { keyOf, pick } from '../chance.ts';
import { GUNS, RANDOM_GUN } from '../components.ts';
import { fire, idOf } from '../entities.ts';
import { emit } from '../events.ts';
import { oneOf } from '../pieces/trait.ts';
import { playerOf, robotOn, robotsOf } from '../queries.ts';
import { isClassic } from '../stored.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';

const traits = {
  gun: oneOf(
    'Gun',
    'trigger',
    GUNS,
    "It fires by the room's roll, at a player in line, or never.",
    { forRobots: true },
  ),
};

export const shootDecision: MazeSystem<typeof traits> = {
  name: 'shoot-decision',
  summary: 'By chance, one robot fires toward the player. So does each line gun that is in line.',
  traits,
  events: ['robot-fired'],
  run(world) {
    const { shootChance } = world.level.rules;
    const isRolled = shootChance > 0 && roll(keyOf(world, 'shoot')) < shootChance;
    const shooter = pick(world, shootChance, randomGuns, isRolled ? drawShooter(world) : undefined);
    if (shooter !== undefined) fireAtPlayer(world, shooter);
    if (world.board.groups.size === 0) return;
    const inLine = [...groupOf(world, 'gun line')].filter((gun) => linesShared(world, gun) === 1);
    for (const gun of bySerial(world, inLine)) fireAtPlayer(world, gun);
  },
};

/** 1 for a gun in the player's row or column, and 2 for one on the player's own square. */
function linesShared(world: MazeWorld, gun: number): number {
  const { x, y } = world.components.Position;
  const player = playerOf(world);
  return Number(x[gun] === x[player]) + Number(y[gun] === y[player]);
}

/** Whether a gun takes part in the room's roll. One on the player's own square does not. */
function takesPart(world: MazeWorld, gun: number): boolean {
  const { Gun } = world.components;
  const isRandom = hasComponent(world, gun, Gun) && Gun.trigger[gun] === RANDOM_GUN;
  return isRandom && linesShared(world, gun) < 2;
}

/** The guns that take part in the room's roll. */
function randomGuns(world: MazeWorld): number[] {
  return query(world, [world.components.Gun]).filter((gun) => takesPart(world, gun));
}

/** One of `randomGuns`, each as likely as any other. It asks for no list of all guns, which a horde would have to keep up. */
function drawShooter(world: MazeWorld): number | undefined {
  const { Gun, Robot } = world.components;
  const key = keyOf(world, 'shooter');
  if (isClassic(world.level)) return drawBySquare(world, key);
  const robot = lowestRoll(world, key, robotsOf(world));
  return lowestRoll(world, key, query(world, [Gun, Not(Robot)]).concat(robot ?? []));
}

/** Of those that take part, the one with the lowest roll. */
function lowestRoll(world: MazeWorld, key: number, guns: readonly number[]): number | undefined {
  let drawn = 0;
  for (let i = 0, lowest = 1; i < guns.length; i++) {
    const rolled = roll(key, idOf(world, guns[i]));
    if (rolled >= lowest || !takesPart(world, guns[i])) continue;
    drawn = guns[i];
    lowest = rolled;
  }
  return drawn || undefined;
}

/** Where only robots have guns, drawing a square saves a pass over a million. */
function drawBySquare(world: MazeWorld, key: number): number | undefined {
  if (robotsOf(world).length === 0) return undefined;
  const square = pickSquareWhere(world.robots, key, (at) => takesPart(world, robotOn(world, at)!));
  return square < 0 ? undefined : robotOn(world, square);
}

/** Along the axis on which the player is farther away. */
function fireAtPlayer(world: MazeWorld, gun: number): void {
  if (hasComponent(world, gun, world.components.Stunned)) return;
  const { x, y } = positionOf(world, gun);
  fire(world, gun, toward(aimAtPlayer(world, 'shot-coin'), x, y));
  emit(world, { type: 'robot-fired', id: idOf(world, gun) });
}
