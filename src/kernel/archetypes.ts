// Archetypes: each set of components that some entity has, numbered once for all worlds of a game.

/** bitECS keeps this many components in each of an entity's masks. Snapshots do the same. */
export const BITS_PER_MASK = 31;

export interface Archetype {
  /** From 0, for the empty set, in the order of first use. So it is never stored. */
  readonly id: number;
  /** In the order of the specs. */
  readonly names: readonly string[];
  /** Bit n of mask m stands for component number 31m + n. */
  readonly masks: readonly number[];
  /** The archetypes that have one more component, by its name. */
  readonly plus: Map<string, Archetype>;
}

export interface Archetypes {
  /** All the game's components. */
  readonly names: readonly string[];
  readonly byId: Archetype[];
  readonly byMasks: Map<string, Archetype>;
}

const games = new Map<string, Archetypes>();

/** The same object for any two worlds whose components have these names. */
export function archetypesFor(names: readonly string[]): Archetypes {
  const key = names.join();
  if (!games.has(key)) {
    games.set(key, { names, byId: [], byMasks: new Map() });
    archetypeNamed(games.get(key)!, []);
  }
  return games.get(key)!;
}

/** Whether the masks include the component with this number. */
export function hasBit(masks: ArrayLike<number>, number: number): boolean {
  return ((masks[Math.floor(number / BITS_PER_MASK)] >>> (number % BITS_PER_MASK)) & 1) === 1;
}

/** There must be one mask for each of bitECS's. */
export function archetypeWithMasks(all: Archetypes, masks: readonly number[]): Archetype {
  const key = masks.join();
  if (!all.byMasks.has(key)) {
    const names = all.names.filter((_, number) => hasBit(masks, number));
    all.byId.push({ id: all.byId.length, names, masks, plus: new Map() });
    all.byMasks.set(key, all.byId.at(-1)!);
  }
  return all.byMasks.get(key)!;
}

/** A name that the game does not have is ignored. */
export function archetypeNamed(all: Archetypes, names: readonly string[]): Archetype {
  const masks = Array<number>(Math.floor(all.names.length / BITS_PER_MASK) + 1).fill(0);
  all.names.forEach((name, number) => {
    const bit = Number(names.includes(name)) << (number % BITS_PER_MASK);
    masks[Math.floor(number / BITS_PER_MASK)] |= bit;
  });
  return archetypeWithMasks(all, masks);
}

/** The archetype with the components of `base`, and one for each key of `added`. */
export function extended(all: Archetypes, base: Archetype, added: object): Archetype {
  let archetype = base;
  for (const name in added) {
    const { plus, names } = archetype;
    if (!plus.has(name)) plus.set(name, archetypeNamed(all, [...names, name]));
    archetype = plus.get(name)!;
  }
  return archetype;
}
