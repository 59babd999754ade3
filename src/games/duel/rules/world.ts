// The duel's components, and a world with its two fighters.
import { choice, flag, whole } from '../../../kernel/components.ts';
import { query } from '../../../kernel/ecs.ts';
import { attach, spawn } from '../../../kernel/entities.ts';
import { LIMITS } from '../../../kernel/limits.ts';
import { newWorld, type Origin, type World } from '../../../kernel/world.ts';
import type { DuelLevel } from './schema.ts';
import { HANDS, STANCES } from './picks.ts';

export const MAX_GEMS = 3;
const RESULTS = ['none', 'won', 'lost', 'drew'] as const;
export const WON = 1;
export const LOST = 2;
export const DREW = 3;
/** How many of the hero's hands a hard boss keeps in mind: two bits each, in one field. */
export const MEMORY_SPAN = 15;

const specs = {
  Hero: {},
  Boss: {},
  Health: { hp: whole(0, LIMITS.amount), full: whole(1, LIMITS.amount) },
  Strength: { damage: whole(0, LIMITS.amount) },
  /** This round's choice, and how it fared. */
  Pick: { hand: choice(HANDS), stance: choice(STANCES), special: flag(), result: choice(RESULTS) },
  Gems: { count: whole(0, MAX_GEMS) },
  /** The rounds that each effect has left. */
  Effects: { guard: whole(0, 99), dodge: whole(0, 99), special: whole(0, 99) },
  /** The hero's latest hands as digits in base 4, the newest lowest. */
  Memory: { hands: whole(0, 4 ** MEMORY_SPAN - 1) },
};

/** What one fight hands to the next. */
export interface Carry {
  cleared: number;
}

export type DuelWorld = World<typeof specs, DuelLevel, object, Carry>;
export type Side = 'hero' | 'boss';
export const SIDES: readonly Side[] = ['hero', 'boss'];

/** The score is the number of levels that the run has cleared. */
export function createWorld(origin: Origin<DuelLevel, Carry>): DuelWorld {
  return newWorld(origin, { specs, vars: {}, score: origin.stage.carry?.cleared ?? 0 });
}

/** Only a hard boss has a memory. */
export function populate(world: DuelWorld): void {
  const { rules, boss, mode } = world.level;
  const fresh = { Strength: { damage: rules.damage }, Pick: {}, Gems: {}, Effects: {} };
  const bossHp = boss.hp ?? rules.hp;
  spawn(world, { Hero: {}, Health: { hp: rules.hp, full: rules.hp }, ...fresh });
  const eid = spawn(world, { Boss: {}, Health: { hp: bossHp, full: bossHp }, ...fresh });
  if (mode === 'hard') attach(world, eid, { Memory: {} });
}

/** The entity's id. */
export function fighter(world: DuelWorld, side: Side): number {
  return query(world, [side === 'hero' ? world.components.Hero : world.components.Boss])[0];
}

/** The hero comes first. */
export function fighters(world: DuelWorld): { side: Side; eid: number }[] {
  return SIDES.map((side) => ({ side, eid: fighter(world, side) }));
}

/** The other side. */
export function opponent(side: Side): Side {
  return side === 'hero' ? 'boss' : 'hero';
}

/** With the winning pick; nothing in a draw. */
export function roundWinner(
  world: DuelWorld,
): { side: Side; eid: number; hand: number; stance: number } | undefined {
  const { hand, stance, result } = world.components.Pick;
  const winner = fighters(world).find(({ eid }) => result[eid] === WON);
  return winner && { ...winner, hand: hand[winner.eid], stance: stance[winner.eid] };
}

/** Runs before each round, whichever systems are off. */
export function clearPicks(world: DuelWorld): void {
  for (const { eid } of fighters(world)) attach(world, eid, { Pick: {} });
}
