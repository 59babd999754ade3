// Drawing the upgrades that a room offers, and what each would replace.
import { isAbility, UPGRADE_NAMES, UPGRADES, type UpgradeName } from '../upgrades/list.ts';
import { drawsFor, shuffled, type Draw, type SectorLevel } from './draw.ts';
import { OFFERED, type Card, type RunCarry } from './room.ts';

/** Those that the player lacks and could use, in a drawn order. Only one ability is among the first. */
function candidates(level: SectorLevel, held: readonly UpgradeName[], draw: Draw): UpgradeName[] {
  const has = { ability: held.some(isAbility), ammo: level.rules.ammo !== undefined };
  const order = shuffled(UPGRADE_NAMES, draw).filter((name) => {
    const { needs } = UPGRADES[name];
    return !held.includes(name) && (!needs || has[needs]);
  });
  const spare = order.filter(isAbility).slice(1);
  return [...order.filter((name) => !spare.includes(name)), ...spare];
}

/**
 * An ability replaces the ability. Once the player is full, each other card replaces a different upgrade,
 * and the last trades one for itself, so that nobody has to break up a good set.
 */
export function offerAt(level: SectorLevel, seed: number, { depth, upgrades }: RunCarry): Card[] {
  const draw = drawsFor(seed, `offer ${depth}`);
  const offered = candidates(level, upgrades, draw).slice(0, OFFERED);
  const others = shuffled(upgrades, draw).filter((name) => !isAbility(name));
  const isFull = others.length >= level.descent.capacity;
  return offered.map((upgrade, card) => {
    const traded = isFull ? others[card % others.length] : undefined;
    if (traded && card === offered.length - 1) return { upgrade: traded, replaces: traded };
    const replaces = isAbility(upgrade) ? upgrades.find(isAbility) : traded;
    return replaces ? { upgrade, replaces } : { upgrade };
  });
}
