// Noting where the player's shots strike, for the upgrades that act there.
import { opposite } from '../../../../grid/direction.ts';
import { positionOf } from '../../../../grid/position.ts';
import { distance, neighbour, type Point } from '../../../../grid/square.ts';
import { hasComponent } from '../../../../kernel/ecs.ts';
import { BY_PLAYER } from '../components.ts';
import type { ShotEnd } from '../events.ts';
import type { MazeWorld } from '../world.ts';

/** Call it just before a shot is removed. What it met halfway is on the square that the shot came from. */
export function noteImpact(world: MazeWorld, shot: number, place: Point, cause: ShotEnd): void {
  const { Shot, Secondary } = world.components;
  if (Shot.owner[shot] !== BY_PLAYER || cause === 'edge') return;
  const at = positionOf(world, shot);
  const heading = Shot.heading[shot];
  const target = distance(at, place) > 0 ? neighbour(at, opposite(heading)) : at;
  const isSecondary = hasComponent(world, shot, Secondary);
  world.turn.impacts.push({ at, target, heading, cause, isSecondary });
}
