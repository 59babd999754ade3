// The world of one Star Run level, and the look-ups that its systems share.
import { query } from '../../../kernel/ecs.ts';
import { bySerial } from '../../../kernel/entities.ts';
import type { System } from '../../../kernel/game.ts';
import { newWorld, type Origin, type World } from '../../../kernel/world.ts';
import { specs, type ShooterSpecs } from './components.ts';
import type { ShooterLevel, Spawn } from './schema.ts';
import { toTicks } from './tuning.ts';

/** What one level hands to the next. */
export interface Carry {
  score: number;
  lives: number;
}

/** One thing to appear. */
export type Arrival = Pick<Spawn, 'type' | 'x' | 'y' | 'size'>;

export interface ShooterWorld extends World<ShooterSpecs, ShooterLevel, object, Carry> {
  /** What appears on each tick. */
  readonly timeline: ReadonlyMap<number, readonly Arrival[]>;
  /** The tick on which the boss appears, or -1. */
  readonly bossTick: number;
  /** The ship's id. It outlasts its last life. */
  ship: number;
}

export type ShooterSystem = System<ShooterWorld>;

/** Unrolls the spawns into what appears on each tick. */
function timelineOf(spawns: readonly Spawn[]): Map<number, Arrival[]> {
  const timeline = new Map<number, Arrival[]>();
  for (const { at, type, x, y, count, every, dy, size } of spawns) {
    for (let n = 0; n < count; n++) {
      const tick = toTicks(at + n * every);
      if (!timeline.has(tick)) timeline.set(tick, []);
      timeline.get(tick)!.push({ type, x, y: y + n * dy, size });
    }
  }
  return timeline;
}

/** The score carries on from the level before. */
export function createWorld(origin: Origin<ShooterLevel, Carry>): ShooterWorld {
  const { spawns } = origin.level;
  const boss = spawns.find(({ type }) => type === 'boss');
  const world = newWorld(origin, { specs, vars: {}, score: origin.stage.carry?.score });
  const bossTick = boss ? toTicks(boss.at) : -1;
  return Object.assign(world, { timeline: timelineOf(spawns), bossTick, ship: 0 });
}

/** The ship's id may differ after a restore. */
export function reindex(world: ShooterWorld): void {
  world.ship = query(world, [world.components.Ship])[0];
}

/** Whether one is due at any time. */
export function hasBoss(level: ShooterLevel): boolean {
  return level.spawns.some(({ type }) => type === 'boss');
}

/** Nothing before it appears, or once it is destroyed. */
export function bossOf(world: ShooterWorld): number | undefined {
  return world.bossTick < 0 ? undefined : query(world, [world.components.Boss])[0];
}

/** Oldest first, in a new array, so the caller may remove them as it goes. */
export function entitiesWhere(
  world: ShooterWorld,
  component: object,
  test: (world: ShooterWorld, eid: number) => boolean,
): number[] {
  const found: number[] = [];
  const eids = query(world, [component]);
  for (let i = 0; i < eids.length; i++) if (test(world, eids[i])) found.push(eids[i]);
  return found.length > 1 ? bySerial(world, found) : found;
}

/** Oldest first, in a new array. */
export function entitiesWith(world: ShooterWorld, component: object): number[] {
  return bySerial(world, query(world, [component]));
}
