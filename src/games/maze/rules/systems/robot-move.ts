// The robots' steps.
import { add } from '../../../../grid/bit-grid.ts';
import { DIRECTIONS, STILL } from '../../../../grid/direction.ts';
import { hasComponent } from '../../../../kernel/ecs.ts';
import { odds, passes } from '../../../../kernel/random.ts';
import { aimAtPlayer, type Aim } from '../aim.ts';
import { decide, keyOf } from '../chance.ts';
import { finishCrowdMove, moveCrowd } from '../crowd/move.ts';
import { mayStep, step } from '../movement.ts';
import { oneOf, probability, tag } from '../pieces/trait.ts';
import { robotsOf, squareAhead, squareOf } from '../queries.ts';
import { regroup } from '../reindex.ts';
import { steer, WAYS_TO_MOVE } from '../steering.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';

const ROBOTS_ONLY = { forRobots: true, needs: { robot: 'only robots step' } };

const traits = {
  robot: tag('Robot', 'It chases and hits the player, scores, and must die to clear the room.', {
    forRobots: true,
    needs: { hp: 'nothing could shoot it' },
  }),
  moveChance: probability('MoveChance', "A robot's own chance to step in a turn.", ROBOTS_ONLY),
  wallSense: probability(
    'WallSense',
    "A robot's own chance to avoid a wall or a hazard.",
    ROBOTS_ONLY,
  ),
  moves: oneOf(
    'Moves',
    'way',
    WAYS_TO_MOVE,
    'A robot steps toward the player, away, as the player does, or to and fro.',
    ROBOTS_ONLY,
  ),
};

/** The robots that try a step, listed under its direction. */
export type Attempts = readonly number[][];

export const robotMove: MazeSystem<typeof traits> = {
  name: 'robot-move',
  summary: 'Each robot may take one step, usually toward the player.',
  traits,
  run(world) {
    if (robotsOf(world).length === 0) return;
    regroup(world);
    const { crowd } = world;
    const aim = aimAtPlayer(world, 'step-coin');
    const attempts = decideSteps(world, crowd ? crowd.loners : robotsOf(world), aim);
    if (crowd) moveCrowd(world, crowd, aim, attempts);
    takeSteps(world, attempts);
    if (crowd) finishCrowdMove(world, crowd);
  },
};

/** Rolls by the robot's own chance, or else the room's. The roll goes by its square, not its id. */
function isWilling(world: MazeWorld, robot: number, key: number): boolean {
  const { MoveChance } = world.components;
  const hasOwn = hasComponent(world, robot, MoveChance);
  const chance = hasOwn ? MoveChance.chance[robot] : world.level.rules.moveChance;
  return decide(world, chance, robot, passes(odds(chance), key, squareOf(world, robot)) === 1);
}

/** The steps that these robots try. */
function decideSteps(world: MazeWorld, robots: Iterable<number>, aim: Aim): Attempts {
  const attempts: Attempts = [[], [], [], [], []];
  const key = keyOf(world, 'move');
  for (const robot of robots) {
    const direction = isWilling(world, robot, key) ? steer(world, robot, aim) : STILL;
    if (direction !== STILL) attempts[direction].push(robot);
  }
  return attempts;
}

/** All claim their new squares before any leaves its old one, so nobody follows in another's steps. */
function takeSteps(world: MazeWorld, attempts: Attempts): void {
  // This order of directions gives a contested square to the first robot in reading order.
  for (const direction of DIRECTIONS) {
    const robots = attempts[direction];
    world.crowd?.arena.loops.stepContested(direction);
    for (let i = 0; i < robots.length; i++)
      if (!claimStep(world, robots[i], direction)) robots[i] = 0;
  }
  for (const direction of DIRECTIONS) {
    for (const robot of attempts[direction]) if (robot !== 0) step(world, robot, direction);
  }
}

/** Marks the square ahead as having a robot, if this one may step there. */
function claimStep(world: MazeWorld, robot: number, direction: number): boolean {
  const isFree = mayStep(world, robot, direction);
  if (isFree) add(world.robots, squareAhead(world, robot, direction));
  return isFree;
}
