// The table of upgrades. It feeds the components, the level schema, Descent's offers and the view.
import { hasComponent } from '../../../../kernel/ecs.ts';
import { playerOf } from '../queries.ts';
import type { Components, MazeWorld } from '../world.ts';
import { abilities } from './abilities.ts';
import { footwork } from './footwork.ts';
import { gear } from './gear.ts';
import { shots } from './shots.ts';
import { effectSpecs } from './upgrade.ts';

/** Those that share a hook act in this order. */
export const UPGRADES = { ...shots, ...footwork, ...gear, ...abilities };

export type UpgradeName = keyof typeof UPGRADES;
export const UPGRADE_NAMES = Object.keys(UPGRADES) as UpgradeName[];

/** The move that sets off the player's ability. */
export const USE = 'use';

/** The name of an upgrade's component: its own, with a capital. */
export function tagOf(name: UpgradeName): Capitalize<UpgradeName> {
  return (name[0].toUpperCase() + name.slice(1)) as Capitalize<UpgradeName>;
}

/** A tag for each of these upgrades. */
function tagsOf(
  names: readonly UpgradeName[],
): Record<Capitalize<UpgradeName>, Record<never, never>> {
  return Object.fromEntries(names.map((name) => [tagOf(name), {}])) as ReturnType<typeof tagsOf>;
}

export const upgradeSpecs = { ...effectSpecs, ...tagsOf(UPGRADE_NAMES) };

/** The components that a level's `upgrades` give to the player. */
export function granted(names: readonly UpgradeName[] | undefined): Components | undefined {
  return names && { Cooldown: {}, ...tagsOf(names) };
}

/** Whether it acts on the move `use`. */
export function isAbility(name: UpgradeName): boolean {
  return UPGRADES[name].use !== undefined;
}

/** The player's upgrades, in the table's order. */
export function upgradesOf(world: MazeWorld): UpgradeName[] {
  const player = playerOf(world);
  return UPGRADE_NAMES.filter((name) => hasComponent(world, player, world.components[tagOf(name)]));
}

/** The turns until the player's ability is ready; nothing for a player who has none. */
export function cooldownOf(world: MazeWorld): number | undefined {
  if (!world.level.upgrades || !upgradesOf(world).some(isAbility)) return undefined;
  return world.components.Cooldown.turns[playerOf(world)];
}
