// Points and lives, from what collision reported.
import { hasPoint } from '../../../../grid/bit-grid.ts';
import { opposite } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { neighbour, type Point } from '../../../../grid/square.ts';
import { keyFor } from '../../../../kernel/random.ts';
import { despawn } from '../../../../kernel/tables.ts';
import { finish } from '../../../../kernel/world.ts';
import { moveTo } from '../entities.ts';
import { cue, emit, happened } from '../events.ts';
import { nearestFree, placePlayer } from '../placing.ts';
import { flyingOf, isStandable, playerOf, robotsOf } from '../queries.ts';
import { alwaysReappearsAtRandom } from '../stored.ts';
import { restartClocks } from '../vars.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';

export const scoring: MazeSystem = {
  name: 'scoring',
  summary: 'Dead robots earn points. A player who was hit loses a life, and reappears.',
  events: ['clear-bonus', 'extra-life', 'lost'],
  run(world) {
    const deaths = world.events.filter(({ type }) => type === 'robot-died').length;
    if (deaths > 0) award(world, deaths * world.level.rules.robotPoints + clearBonus(world));
    if (happened(world, 'player-hit')) loseLife(world);
  },
};

/** The points, with their event, once no robot is left; else 0. */
function clearBonus(world: MazeWorld): number {
  const points = world.level.rules.clearBonus * world.vars.robotsAtStart;
  if (points === 0 || robotsOf(world).length > 0) return 0;
  emit(world, { type: 'clear-bonus', points });
  return points;
}

/** Adds to the score, with the extra lives that this earns. */
function award(world: MazeWorld, points: number): void {
  const every = world.level.rules.extraLifeEvery || Infinity;
  const earned = Math.floor((world.score + points) / every) - Math.floor(world.score / every);
  world.score += points;
  if (earned === 0) return;
  world.components.Player.lives[playerOf(world)] += earned;
  emit(world, { type: 'extra-life' });
}

/** The last life loses the game; any other clears away all that flies. */
function loseLife(world: MazeWorld): void {
  const player = playerOf(world);
  if (--world.components.Player.lives[player] === 0) return finish(world, 'lost');
  for (const eid of flyingOf(world).slice()) despawn(world, eid);
  restartClocks(world.vars);
  reappear(world, player);
}

/** Under any goal but `clear` it is by the start, so that dying is no short cut. Nothing if no square is free. */
function placeToReappear(world: MazeWorld): Point | undefined {
  if (world.level.rules.goal !== 'clear' && !alwaysReappearsAtRandom(world)) {
    return nearestFree(
      world,
      world.vars.entrance,
      (at) => isStandable(world, at) && !hasPoint(world.robots, at),
    );
  }
  const key = keyFor(world, 'reappear');
  return placePlayer(world.escapable, world.robots, key, (at) => isStandable(world, at));
}

/** Puts the player on a safe square; with no square free, back where the turn began. */
function reappear(world: MazeWorld, player: number): void {
  const back = opposite(world.components.Step.direction[player]);
  const place = placeToReappear(world) ?? neighbour(positionOf(world, player), back);
  moveTo(world, player, place);
  cue(world, { type: 'reappeared', ...place });
}
