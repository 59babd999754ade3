// What one thing does to another when they meet, by their traits.
import { BIT, BY_PLAYER, BY_ROBOT, STRAY } from './components.ts';
import { CAUSES, type Cause, type ShotEnd } from './events.ts';
import { has } from './queries.ts';
import type { MazeWorld } from './world.ts';

/** A robot's shot never hits whatever fired it. */
function spares(world: MazeWorld, shot: number, other: number): boolean {
  const { owner, shooter } = world.components.Shot;
  return owner[shot] === BY_ROBOT && shooter[shot] === world.serial[other];
}

/** Whether two shots cancel. */
export function cancels(world: MazeWorld, shot: number, other: number): boolean {
  if (other === shot || !has(world, other, BIT.Shot)) return false;
  return !spares(world, shot, other) && !spares(world, other, shot);
}

/** A shot that strikes vanishes, and hits the player or takes 1 hp from what has any. Else it flies on. */
export function strikes(world: MazeWorld, shot: number, target: number): boolean {
  if (has(world, target, BIT.StopsShots)) return true;
  if (!has(world, target, BIT.Player | BIT.Robot) || spares(world, shot, target)) return false;
  const owner = world.components.Shot.owner[shot];
  if (has(world, target, BIT.Player)) return owner !== BY_PLAYER;
  return owner === BY_PLAYER || owner === STRAY || world.level.rules.friendlyFire;
}

/** For the cue of a shot's end. Whatever is not the player, a robot or a piece counts as a wall. */
export function shotEndBy(world: MazeWorld, target: number): ShotEnd {
  if (has(world, target, BIT.Player)) return 'player';
  if (has(world, target, BIT.Robot)) return 'robot';
  return has(world, target, BIT.Piece) ? 'piece' : 'wall';
}

/** Nothing unless the thing is deadly, to robots and the player alike. */
export function deadlyCause(world: MazeWorld, other: number): Cause | undefined {
  return has(world, other, BIT.Deadly) ? CAUSES[world.components.Deadly.cause[other]] : undefined;
}

/** Nothing if the thing does the player no harm, as the player's own shot does not. */
export function hitCause(world: MazeWorld, player: number, other: number): Cause | undefined {
  if (has(world, other, BIT.Robot)) return 'robot';
  if (has(world, other, BIT.Shot)) return strikes(world, other, player) ? 'shot' : undefined;
  if (has(world, other, BIT.HitsPlayer)) return CAUSES[world.components.HitsPlayer.cause[other]];
  return deadlyCause(world, other);
}

/** Of several at once, the earliest in `CAUSES` is blamed. */
export function firstCause(causes: readonly (Cause | undefined)[]): Cause | undefined {
  return CAUSES.find((cause) => causes.includes(cause));
}

/** Whether one of the two can be pushed and the other is a deadly piece, so that both vanish. */
export function sinksWith(world: MazeWorld, thing: number, other: number): boolean {
  if (!has(world, thing, BIT.Piece) || !has(world, other, BIT.Piece)) return false;
  if (has(world, thing, BIT.Pushable)) return has(world, other, BIT.Deadly);
  return has(world, thing, BIT.Deadly) && has(world, other, BIT.Pushable);
}
