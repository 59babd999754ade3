// Points and lives, from what the turn has reported.
import { opposite } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { neighbour, type Point } from '../../../../grid/square.ts';
import { query } from '../../../../kernel/ecs.ts';
import { finish } from '../../../../kernel/world.ts';
import { keyOf } from '../chance.ts';
import { removeThing } from '../entities.ts';
import { cue, emit } from '../events.ts';
import { moveTo } from '../movement.ts';
import { nearestFree, placePlayer, safestFree } from '../placing.ts';
import { canStandAt, playerOf, robotsOf } from '../queries.ts';
import { followsVersion1 } from '../stored.ts';
import { restartClocks } from '../vars.ts';
import type { MazeSystem, MazeWorld } from '../world.ts';

export const scoring: MazeSystem = {
  name: 'scoring',
  summary: 'Dead robots earn points. A player who was hit loses a life, and reappears.',
  events: ['clear-bonus', 'extra-life', 'lost'],
  run(world) {
    let deaths = 0;
    for (const { type } of world.events) if (type === 'robot-died') deaths++;
    if (deaths > 0) award(world, deaths * world.level.rules.robotPoints + clearBonus(world));
    if (world.turn.isHit) loseLife(world);
  },
};

/** The points, with their event, the first time that no robot is left; else 0. */
function clearBonus(world: MazeWorld): number {
  const { vars } = world;
  const points = world.level.rules.clearBonus * vars.robotsAtStart;
  if (points === 0 || robotsOf(world).length > 0 || vars.isBonusPaid) return 0;
  // Only a reaction can bring robots back. Other levels leave the flag out, and so keep their hashes.
  if (world.traits.on) vars.isBonusPaid = true;
  emit(world, { type: 'clear-bonus', points });
  return points;
}

/* oxlint-disable voltmaze/solver-blind -- score and lives decide nothing until a hit, where a search stops */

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
  for (const eid of query(world, [world.components.Flying]).slice()) removeThing(world, eid);
  restartClocks(world.vars);
  reappear(world, player);
}

/* oxlint-enable voltmaze/solver-blind */

/** Under any goal but `clear` it is by the start, so that dying is no short cut. Nothing if no square is free. */
function placeToReappear(world: MazeWorld): Point | undefined {
  if (world.level.drawn) return safestFree(world);
  const isRandom = world.level.rules.goal === 'clear' || followsVersion1(world);
  if (!isRandom) return nearestFree(world, world.vars.entrance);
  const key = keyOf(world, 'reappear');
  return placePlayer(world.escapable, world.robots, key, (at) => canStandAt(world, at));
}

/** Puts the player on a safe square; with no square free, back where the last step began. */
function reappear(world: MazeWorld, player: number): void {
  const back = opposite(world.components.Step.direction[player]);
  const place = placeToReappear(world) ?? neighbour(positionOf(world, player), back);
  moveTo(world, player, place);
  cue(world, { type: 'reappeared', ...place });
}
