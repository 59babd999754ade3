// Giving shots back to a player whose ammo is limited.
import { hasComponent } from '../../../kernel/ecs.ts';
import type { MazeWorld } from './world.ts';

/** Adds shots, up to the level's `ammo`. Returns whether there was room for any. */
export function reload(world: MazeWorld, player: number, shots: number): boolean {
  const { Ammo } = world.components;
  if (!hasComponent(world, player, Ammo)) return false;
  const added = Math.min(shots, world.level.rules.ammo! - Ammo.shots[player]);
  if (added > 0) Ammo.shots[player] += added;
  return added > 0;
}
