// Star Run's own fields of the state, and the field as text.
import { positionOf } from '../../../grid/position.ts';
import { clamp, type Point } from '../../../grid/square.ts';
import { summaryLine } from '../../../kernel/summary.ts';
import { hostileBeams, laserBox } from './beams.ts';
import type { Box } from './geometry.ts';
import * as T from './tuning.ts';
import { entitiesWith, bossOf, type ShooterWorld } from './world.ts';

interface EntityState extends Point {
  type: string;
}

/** A beam by its centre and its size. */
interface BeamState extends EntityState {
  width: number;
  height: number;
}

export type ShooterState = {
  lives: number;
  ship: Point;
  powerUps: Partial<Record<T.TimedPowerUp, number>>;
  shots: EntityState[];
  beams: BeamState[];
  /** Where beams are about to fire. */
  warnings: BeamState[];
  enemies: EntityState[];
  obstacles: EntityState[];
  pickups: EntityState[];
  boss: (Point & { weakPoints: (Point & { hp: number })[] }) | null;
};

/** The component's `type` is an index into `names`. */
function things(
  world: ShooterWorld,
  component: { type: Uint8Array },
  names: string[],
): EntityState[] {
  const eids = entitiesWith(world, component);
  return eids.map((eid) => ({ type: names[component.type[eid]], ...positionOf(world, eid) }));
}

/** A beam as the state shows it. */
function beamState({ type, x, y, halfWidth, halfHeight }: Box & EntityState): BeamState {
  return { type, x, y, width: halfWidth * 2, height: halfHeight * 2 };
}

/** The ship's laser comes first. */
function beamsOf(world: ShooterWorld): Pick<ShooterState, 'beams' | 'warnings'> {
  const hostile = hostileBeams(world);
  const laser = powerUpsOf(world).laser ? [{ type: 'laser', ...laserBox(world) }] : [];
  return {
    beams: [...laser, ...hostile.filter(({ burn }) => burn > 0)].map(beamState),
    warnings: hostile.filter(({ burn }) => burn === 0).map(beamState),
  };
}

/** Lists only the weak points that are left. */
export function bossState(world: ShooterWorld): ShooterState['boss'] {
  const { WeakPoint, Health } = world.components;
  const boss = bossOf(world);
  if (boss === undefined) return null;
  const eids = entitiesWith(world, WeakPoint);
  const weakPoints = eids.map((eid) => ({ ...positionOf(world, eid), hp: Health.hp[eid] }));
  return { ...positionOf(world, boss), weakPoints };
}

/** The ticks left on each that is on. */
export function powerUpsOf({ components, ship }: ShooterWorld): ShooterState['powerUps'] {
  const left = T.TIMED_POWER_UPS.map((name) => [name, components.Powers[name][ship]] as const);
  return Object.fromEntries(left.filter(([, ticks]) => ticks > 0));
}

/** The one in play counts. */
export function livesOf({ components, ship }: ShooterWorld): number {
  return components.Ship.lives[ship];
}

/** The fields that Star Run adds to the common state. */
export function state(world: ShooterWorld): ShooterState {
  const { Shot, Enemy, Obstacle, Pickup } = world.components;
  return {
    lives: livesOf(world),
    ship: positionOf(world, world.ship),
    powerUps: powerUpsOf(world),
    shots: things(world, Shot, T.SHOT_TYPES),
    ...beamsOf(world),
    enemies: things(world, Enemy, T.ENEMY_TYPES),
    obstacles: things(world, Obstacle, T.OBSTACLE_TYPES),
    pickups: things(world, Pickup, T.POWER_UP_TYPES),
    boss: bossState(world),
  };
}

/** The units that one character covers. */
const CELL = { width: 25, height: 50 };

/** Each key is the symbol for its places. Later layers cover earlier ones. */
function plot(layers: Record<string, Point[]>): string[] {
  const width = T.FIELD.width / CELL.width;
  const height = T.FIELD.height / CELL.height;
  const rows = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  for (const [symbol, places] of Object.entries(layers)) {
    for (const { x, y } of places.filter((place) => place.x >= 0 && place.x < T.FIELD.width)) {
      rows[clamp(Math.floor(y / CELL.height), 0, height - 1)][Math.floor(x / CELL.width)] = symbol;
    }
  }
  return rows.map((row) => row.join(''));
}

/** The field at 64 × 18 characters, the power-ups and a summary. */
export function draw(world: ShooterWorld): string[] {
  const { lives, ship, shots, enemies, obstacles, pickups, boss, powerUps } = state(world);
  const weakPoints = boss?.weakPoints ?? [];
  const powers = Object.keys(powerUps).join(' ') || 'none';
  return [
    ...plot({ '-': shots, '#': obstacles, '+': pickups, E: enemies, B: weakPoints, '>': [ship] }),
    `Power-ups: ${powers}`,
    summaryLine(world, 'tick', { lives, enemies: enemies.length, obstacles: obstacles.length }),
  ];
}
