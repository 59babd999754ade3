// The items that the player holds.
import { clamp } from '../../../../grid/square.ts';
import { MOST_HELD, SLOTS } from '../components.ts';
import { playerOf } from '../queries.ts';
import type { MazeWorld } from '../world.ts';

/** The field of `Inventory` that counts one of the level's items. */
function slotOf(world: MazeWorld, item: string): Uint8Array {
  return world.components.Inventory[SLOTS[world.legend.items.indexOf(item)]];
}

/** How many the player holds of one of the level's items. */
export function countOf(world: MazeWorld, item: string): number {
  return slotOf(world, item)[playerOf(world)];
}

/** Adds to the count, or takes from it, as far as 0 and 99 allow. Returns whether it changed. */
export function changeCount(world: MazeWorld, item: string, change: number): boolean {
  const before = countOf(world, item);
  const after = clamp(before + change, 0, MOST_HELD);
  slotOf(world, item)[playerOf(world)] = after;
  return after !== before;
}

/** The count of each item that the level names. */
export function itemsOf(world: MazeWorld): Record<string, number> {
  return Object.fromEntries(world.legend.items.map((item) => [item, countOf(world, item)]));
}
