// What each kind of thing is made of, and how it comes onto the field.
import { positionOf } from '../../../grid/position.ts';
import type { Point } from '../../../grid/square.ts';
import type { Values } from '../../../kernel/components.ts';
import { spawn } from '../../../kernel/entities.ts';
import { keyFor, roll } from '../../../kernel/random.ts';
import type { ShooterSpecs } from './components.ts';
import * as T from './tuning.ts';
import type { Arrival, ShooterWorld } from './world.ts';

type Parts = Values<ShooterSpecs>;

/** A body is round unless its `box` is set. */
function circle(radius: number): Parts['Body'] {
  return { halfWidth: radius, halfHeight: radius };
}

/** It moves left, by default from just past the right edge. */
function drifting({ x, y }: Arrival, Body: Parts['Body'], speed: number): Parts {
  const Position = { x: x ?? T.FIELD.width + Body!.halfWidth!, y };
  return { Position, Velocity: { x: -speed }, Body };
}

/** What whole enemies and a splitter's halves have in common. */
function enemyParts(type: T.EnemyType, hp: number): Parts {
  const Enemy = { type: T.ENEMY_TYPES.indexOf(type) };
  return { Enemy, Health: { hp }, Solid: {}, Hazard: {}, Fragile: {} };
}

/** `luck`, from 0 to 1, varies its timing. */
function enemy(arrival: Arrival, type: T.EnemyType, luck: number): Parts {
  const { speed, radius, hp } = T.ENEMIES[type];
  const parts = { ...drifting(arrival, circle(radius), speed), ...enemyParts(type, hp) };
  if (type === 'weaver') parts.Weave = T.WAVES.weaver;
  if (type === 'gunner')
    parts.Gun = { reload: Math.floor((T.SHOTS.enemy.reload * (1 + luck)) / 3) };
  if (type === 'diver') parts.Dive = { wait: T.DIVE.wait + Math.floor(luck * T.DIVE.pause) };
  if (type === 'splitter') parts.Splits = {};
  return parts;
}

/** One that has not fired yet. */
export function emitter(type: T.BeamType): Parts {
  return { Emitter: { type: T.BEAM_TYPES.indexOf(type), wait: T.BEAMS[type].first } };
}

/** A cannon sits on the nearer edge. */
function obstacle(arrival: Arrival, type: T.ObstacleType): Parts {
  const { speed, size } = T.OBSTACLES[type];
  const half = (arrival.size ?? size) / 2;
  const slab = { halfWidth: T.WALL_WIDTH / 2, halfHeight: half, box: 1 };
  const edge = arrival.y <= T.FIELD.height / 2 ? half : T.FIELD.height - half;
  const y = type === 'cannon' ? edge : arrival.y;
  return {
    ...drifting({ ...arrival, y }, type === 'wall' ? slab : circle(half), speed),
    Obstacle: { type: T.OBSTACLE_TYPES.indexOf(type) },
    Solid: {},
    Hazard: {},
    ...(type === 'mine' && { Fragile: {}, Weave: T.WAVES.mine }),
    ...(type === 'cannon' && emitter('cannon')),
  };
}

/** It drifts like an enemy, but is neither solid nor a hazard. */
function pickup(arrival: Arrival, type: T.PowerUp): Parts {
  const Pickup = { type: T.POWER_UP_TYPES.indexOf(type) };
  return { ...drifting(arrival, circle(T.PICKUP.radius), T.PICKUP.speed), Pickup };
}

/** Its weak points are entities of their own, along its front. */
function spawnBoss(world: ShooterWorld, arrival: Arrival): void {
  const { halfWidth, halfHeight, grace, weakPoint } = T.BOSS;
  const hull = drifting(arrival, { halfWidth, halfHeight, box: 1 }, 0);
  const boss = spawn(world, { ...hull, Boss: { heavyReload: grace }, Solid: {}, Hazard: {} });
  const { x, y } = positionOf(world, boss);
  for (const offset of weakPoint.offsets) {
    const place = { ...arrival, x: x - halfWidth, y: y + offset };
    const parts = { WeakPoint: { offset }, Health: { hp: weakPoint.hp }, Solid: {}, Hazard: {} };
    spawn(world, { ...drifting(place, circle(weakPoint.radius), 0), ...parts });
  }
}

/** The `in` operator, narrowing the key. */
function isIn<Table extends object>(table: Table, type: PropertyKey): type is keyof Table {
  return type in table;
}

/** Picks the components by the type's name. */
export function spawnArrival(world: ShooterWorld, arrival: Arrival): void {
  const { type } = arrival;
  const luck = roll(keyFor(world, 'arrival'), world.nextSerial);
  if (isIn(T.ENEMIES, type)) spawn(world, enemy(arrival, type, luck));
  else if (isIn(T.OBSTACLES, type)) spawn(world, obstacle(arrival, type));
  else if (isIn(T.POWER_UPS, type)) spawn(world, pickup(arrival, type));
  else spawnBoss(world, arrival);
}

/** They veer apart, and do not split again. */
export function spawnHalves(world: ShooterWorld, eid: number): void {
  const { speed, veer, radius, hp } = T.HALF;
  const { x, y } = positionOf(world, eid);
  const spread = veer * (1 + roll(keyFor(world, 'halves'), world.serial[eid]));
  for (const side of [-1, 1]) {
    const Position = { x, y: y + side * radius };
    const Velocity = { x: -speed, y: side * spread };
    spawn(world, { Position, Velocity, Body: circle(radius), ...enemyParts('splitter', hp) });
  }
}

const HOSTILE: Parts = { Hazard: {}, Fragile: {} };
const SHOT_PARTS: Record<T.ShotType, Parts> = {
  basic: { Friendly: {} },
  triple: { Friendly: {} },
  chaser: { Friendly: {}, Homing: T.SHOTS.chaser },
  enemy: HOSTILE,
  heavy: HOSTILE,
  guided: { ...HOSTILE, Homing: T.SHOTS.guided, Solid: {}, Health: { hp: 1 } },
};

/** Each shot is a place and a velocity. The volley makes one event. */
export function fireVolley(world: ShooterWorld, type: T.ShotType, shots: [Point, Point][]): void {
  const Shot = { type: T.SHOT_TYPES.indexOf(type) };
  const Body = circle(T.SHOTS[type].radius);
  for (const [Position, Velocity] of shots) {
    spawn(world, { Position, Velocity, Body, Shot, ...SHOT_PARTS[type] });
  }
  world.events.push({ type: 'fired', weapon: type });
}

/** The ship, with the lives that it brings along, and what is due at tick 0. */
export function populate(world: ShooterWorld): void {
  const { x, y, radius } = T.SHIP;
  const lives = world.stage.carry?.lives ?? world.level.rules.lives;
  const body = { Position: { x, y }, Velocity: {}, Body: circle(radius) };
  world.ship = spawn(world, { ...body, Ship: { lives }, Powers: {} });
  for (const arrival of world.timeline.get(0) ?? []) spawnArrival(world, arrival);
}
