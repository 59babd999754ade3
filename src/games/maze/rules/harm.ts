// What one thing does to another when they meet, by their traits.
import { hasComponent } from '../../../kernel/ecs.ts';
import { BY_PLAYER, BY_ROBOT } from './components.ts';
import { idOf } from './entities.ts';
import { CAUSES, type Cause, type ShotEnd } from './events.ts';
import { stopsShots } from './queries.ts';
import type { MazeWorld } from './world.ts';

/** A robot's shot never hits whatever fired it. */
function spares(world: MazeWorld, shot: number, other: number): boolean {
  const { owner, shooter } = world.components.Shot;
  return owner[shot] === BY_ROBOT && shooter[shot] === idOf(world, other);
}

/** Whether two shots cancel. Among upgrades, which set off many, the player's own never do. */
export function cancels(world: MazeWorld, shot: number, other: number): boolean {
  if (other === shot || !hasComponent(world, other, world.components.Shot)) return false;
  const { owner } = world.components.Shot;
  if (world.level.upgrades && owner[shot] === BY_PLAYER && owner[other] === BY_PLAYER) return false;
  return !spares(world, shot, other) && !spares(world, other, shot);
}

/** A shot that strikes vanishes, and hits the player or takes 1 hp from what has any. Else it flies on. */
export function strikes(world: MazeWorld, shot: number, target: number): boolean {
  const { Shot, Player, Robot } = world.components;
  if (stopsShots(world, target)) return true;
  if (spares(world, shot, target)) return false;
  if (hasComponent(world, target, Player)) return Shot.owner[shot] !== BY_PLAYER;
  const harmsRobots = Shot.owner[shot] !== BY_ROBOT || world.level.rules.friendlyFire;
  return harmsRobots && hasComponent(world, target, Robot);
}

/** For the cue of a shot's end. Whatever is not the player, a robot or a piece counts as a wall. */
export function shotEndBy(world: MazeWorld, target: number): ShotEnd {
  const { Player, Robot, Piece } = world.components;
  if (hasComponent(world, target, Player)) return 'player';
  if (hasComponent(world, target, Robot)) return 'robot';
  return hasComponent(world, target, Piece) ? 'piece' : 'wall';
}

/** Nothing unless the thing is deadly, to robots and the player alike. */
export function deadlyCause(world: MazeWorld, other: number): Cause | undefined {
  const { Deadly } = world.components;
  return hasComponent(world, other, Deadly) ? CAUSES[Deadly.cause[other]] : undefined;
}

/** Nothing if the thing does the player no harm, as the player's own shot does not. */
export function hitCause(world: MazeWorld, player: number, other: number): Cause | undefined {
  const { Robot, Shot, HitsPlayer } = world.components;
  if (hasComponent(world, other, Robot)) return 'robot';
  if (hasComponent(world, other, Shot)) return strikes(world, other, player) ? 'shot' : undefined;
  if (hasComponent(world, other, HitsPlayer)) return CAUSES[HitsPlayer.cause[other]];
  return deadlyCause(world, other);
}

/** Of the causes that several things give at once, the earliest in `CAUSES` is blamed. */
export function firstCause(
  others: readonly number[],
  causeOf: (other: number) => Cause | undefined,
): Cause | undefined {
  let first: Cause | undefined;
  for (const other of others) {
    const cause = causeOf(other);
    if (cause && (!first || CAUSES.indexOf(cause) < CAUSES.indexOf(first))) first = cause;
  }
  return first;
}

/** Whether one of the two can be pushed and the other is a deadly piece, so that both vanish. */
export function sinksWith(world: MazeWorld, thing: number, other: number): boolean {
  const { Piece, Pushable, Deadly } = world.components;
  if (!hasComponent(world, thing, Piece) || !hasComponent(world, other, Piece)) return false;
  if (hasComponent(world, thing, Pushable)) return hasComponent(world, other, Deadly);
  return hasComponent(world, thing, Deadly) && hasComponent(world, other, Pushable);
}
