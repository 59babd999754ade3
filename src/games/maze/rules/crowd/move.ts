// robot-move for a crowd. One pass, in assembly/steps.ts, steps each robot whose square nobody else can want.
// It lists the others by direction, and hands those that come to a piece over to the plain system.
import { DIRECTIONS, STILL } from '../../../../grid/direction.ts';
import { onBoard } from '../../../../grid/square.ts';
import { odds } from '../../../../kernel/random.ts';
import type { Aim } from '../aim.ts';
import { keyOf } from '../chance.ts';
import { squareAhead } from '../queries.ts';
import { steer } from '../steering.ts';
import type { Attempts } from '../systems/robot-move.ts';
import type { MazeWorld } from '../world.ts';
import type { Crowd } from './crowd.ts';
import { NO_ROWS, takeCare } from './rows.ts';

/** Two that chase want one square only if they head different ways, within two steps of a diagonal through the player. */
const NEAR_DIAGONAL = 2;
/** A robot that turns aside from a wall may want any square, and with the player off the board a step may be too. */
const WHOLE_BOARD = 2 ** 20;

/** Takes the loners' attempts, and adds those of the robots that the pass hands over. Old squares stay taken. */
export function moveCrowd(world: MazeWorld, crowd: Crowd, aim: Aim, attempts: Attempts): void {
  const { loops, waiting } = crowd.arena;
  for (const direction of DIRECTIONS) {
    for (const loner of attempts[direction]) takeCare(crowd, squareAhead(world, loner, direction));
  }
  const margin = onBoard(world, aim) && !crowd.hasWallSense ? NEAR_DIAGONAL : WHOLE_BOARD;
  loops.aim(aim.x, aim.y, aim.coinKey, odds(aim.horizontalChance));
  if (crowd.hasWallSense) loops.sense(keyOf(world, 'wall-sense'));
  const limit = odds(world.level.rules.moveChance);
  loops.stepUncontested(crowd.ids.length, keyOf(world, 'move'), limit, margin);
  for (let i = 0, count = loops.waitingCount.value; i < count; i++) {
    const direction = steer(world, waiting[i], aim);
    if (direction !== STILL) attempts[direction].push(waiting[i]);
  }
}

/** Frees the squares that the loops have left, and lists the rows that they put on a wall, now or before. */
export function finishCrowdMove(world: MazeWorld, crowd: Crowd): void {
  const { arena, ids } = crowd;
  const steps = world.components.Step.direction;
  let count = arena.loops.crashedCount.value;
  arena.loops.freeLeftSquares();
  for (const row of crowd.crashed) if (steps[ids[row]] === STILL) arena.crashed[count++] = row;
  crowd.crashed = count > 0 ? arena.crashed.slice(0, count).sort() : NO_ROWS;
  crowd.searches = 0;
  world.trail.hasGaps = true;
}
