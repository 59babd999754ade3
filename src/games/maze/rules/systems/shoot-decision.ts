// Whether a robot fires in this turn, and which.
import { pickSquareWhere } from '../../../../grid/sample.ts';
import { onBoard, pointOf, squareAt, type Point } from '../../../../grid/square.ts';
import type { System } from '../../../../kernel/game.ts';
import { keyFor, roll } from '../../../../kernel/random.ts';
import { aimAtPlayer, toward } from '../aim.ts';
import { fire, robotAt, robotsOf } from '../entities.ts';
import { emit } from '../events.ts';
import type { MazeWorld } from '../world.ts';

export const shootDecision: System<MazeWorld> = {
  name: 'shoot-decision',
  summary: 'By chance, one robot fires toward the player.',
  run(world) {
    if (roll(keyFor(world, 'shoot')) >= world.level.rules.shootChance) return;
    const aim = aimAtPlayer(world, 'shot-coin');
    const robot = pickShooter(world, aim);
    if (robot === undefined) return;
    const { x, y } = world.components.Position;
    fire(world, robot, toward(aim, x[robot], y[robot]));
    emit(world, { type: 'robot-fired', id: world.serial[robot] });
  },
};

/** A random robot of `world` that is not on `player`. Drawing a square keeps storage order out of it. */
function pickShooter(world: MazeWorld, player: Point): number | undefined {
  if (robotsOf(world).length === 0) return undefined;
  const barred = onBoard(world, player) ? squareAt(world, player) : -1;
  const square = pickSquareWhere(world.robots, keyFor(world, 'shooter'), (at) => at !== barred);
  return square < 0 ? undefined : robotAt(world, pointOf(world, square));
}
