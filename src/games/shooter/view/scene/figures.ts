// Draws every entity as sprites, each gliding along its last step.
import { hasComponent, query } from 'bitecs';
import type { Batch, SpriteLook } from '../../../../platform/graphics/batch.ts';
import * as T from '../../rules/tuning.ts';
import { all, bossOf, type ShooterWorld } from '../../rules/world.ts';
import { BOSS_PIXEL, PIXEL } from '../art.ts';

/** One redrawing of the figures. */
export interface Easel {
  batch: Batch;
  world: ShooterWorld;
  /** Whether the player asks for less motion and no flashes. */
  calm: boolean;
  /** How white the entity numbered `serial` is from a hit. */
  flashOf(serial: number): number;
  /** How far the ship has flown on after winning. */
  flight: number;
}

/** A look whose `x` and `y` count from its entity's position. */
type Look = Partial<SpriteLook> & { sprite: string };

const WALL_TILE = 8 * PIXEL;
/** The barrier starts to fade in and out when it has this many ticks left. */
const LAST_TICKS = 100;

/** Draws `look` on `easel`, at the entity `eid`. */
function put({ batch, world, flashOf, flight }: Easel, eid: number, look: Look): void {
  const { Position, Velocity } = world.components;
  const leaving = eid === world.ship && world.status === 'won';
  const x = Position.x[eid] + (look.x ?? 0) + (leaving ? flight : 0);
  const y = Position.y[eid] + (look.y ?? 0);
  const from = !leaving && { fromX: x - Velocity.x[eid], fromY: y - Velocity.y[eid] };
  const serial = world.serial[eid];
  batch.add({ fps: 5, phase: serial, flash: flashOf(serial), ...look, x, y, ...from });
}

/** The direction in which `eid` of `world` moves, in radians. */
function headingOf({ components: { Velocity } }: ShooterWorld, eid: number): number {
  return Math.atan2(Velocity.y[eid], Velocity.x[eid]);
}

/** A slow pulse from 0 to 1 for `easel`, twice a second; steady for a player who asks for calm. */
function pulse({ world, calm }: Easel): number {
  return calm ? 0.5 : 0.5 + Math.sin((world.tick * Math.PI) / 15) / 2;
}

/** Draws a bar over `eid` on `easel` for the share of `full` hit points that it has, once it is hurt. */
function drawHealth(easel: Easel, eid: number, full: number): void {
  const { Health, Body } = easel.world.components;
  const share = Health.hp[eid] / full;
  if (share >= 1) return;
  const bar = { sprite: 'rectangle', y: -Body.halfHeight[eid] - 16, height: 8, glow: 0, flash: 0 };
  put(easel, eid, { ...bar, width: 80, tint: '#232845' });
  put(easel, eid, { ...bar, x: 40 * (share - 1), width: 80 * share, tint: '#ffe45e' });
}

/** Draws the diver `eid` on `easel`. While it hangs still, it turns to the ship under a warning sign. */
function drawDiver(easel: Easel, eid: number): void {
  const { world } = easel;
  const { Dive, Position } = world.components;
  const aiming = Dive.wait[eid] > 0 && Dive.wait[eid] < T.DIVE.pause;
  const aim = Math.atan2(
    Position.y[world.ship] - Position.y[eid],
    Position.x[world.ship] - Position.x[eid],
  );
  put(easel, eid, { sprite: 'diver', rotation: (aiming ? aim : headingOf(world, eid)) + Math.PI });
  if (aiming) put(easel, eid, { sprite: 'alert', y: -56, width: 39 });
}

/** Draws the enemy `eid` on `easel`. */
function drawEnemy(easel: Easel, eid: number): void {
  const { world } = easel;
  const { Enemy, Splits } = world.components;
  const type = T.ENEMY_TYPES[Enemy.type[eid]];
  if (type === 'diver') return drawDiver(easel, eid);
  const half = type === 'splitter' && !hasComponent(world, eid, Splits);
  const rotation = Math.sin(headingOf(world, eid)) * -0.6;
  put(easel, eid, { sprite: half ? 'half' : type, rotation });
  if (type === 'tank') drawHealth(easel, eid, T.ENEMIES.tank.hp);
}

/** Draws the wall `eid` on `easel`, as a stack of plates between two striped ends. */
function drawWall(easel: Easel, eid: number): void {
  const { halfWidth, halfHeight } = easel.world.components.Body;
  const [width, half] = [halfWidth[eid] * 2, halfHeight[eid]];
  const tiles = Math.max(1, Math.round((half * 2) / WALL_TILE));
  const height = (half * 2) / tiles;
  for (let n = 0; n < tiles; n++) {
    put(easel, eid, { sprite: 'wall', y: (n + 0.5) * height - half, width, height, glow: 0 });
  }
  for (const side of [-1, 1]) put(easel, eid, { sprite: 'wallEnd', y: side * (half - 8), width });
}

/** Draws the obstacle `eid` on `easel`. */
function drawObstacle(easel: Easel, eid: number): void {
  const { Obstacle, Position, Body } = easel.world.components;
  const type = T.OBSTACLE_TYPES[Obstacle.type[eid]];
  const serial = easel.world.serial[eid];
  const spin = (Position.x[eid] / Body.halfWidth[eid]) * (serial % 2 ? 0.1 : -0.07);
  const rock = { sprite: `asteroid${serial % 3}`, width: Body.halfWidth[eid] * 2.25, glow: 0.3 };
  const hanging = Position.y[eid] < T.FIELD.height / 2;
  if (type === 'wall') drawWall(easel, eid);
  else if (type === 'asteroid') put(easel, eid, { ...rock, rotation: spin });
  else if (type === 'mine') put(easel, eid, { sprite: type, fps: 3, rotation: spin });
  else put(easel, eid, { sprite: type, rotation: hanging ? Math.PI : 0 });
}

/** Draws the shot `eid` on `easel`. */
function drawShot(easel: Easel, eid: number): void {
  const sprite = T.SHOT_TYPES[easel.world.components.Shot.type[eid]];
  const width = sprite === 'guided' ? 14 * BOSS_PIXEL : undefined;
  // The heavy shot's ball is left of its sprite's middle.
  if (sprite === 'heavy') put(easel, eid, { sprite, x: 6 * PIXEL, glow: 1.4 });
  else if (sprite === 'enemy' || sprite === 'chaser') put(easel, eid, { sprite, glow: 2 });
  else put(easel, eid, { sprite, rotation: headingOf(easel.world, eid), glow: 1.8, width });
}

/** Draws the boss `eid` on `easel`, with a core in each socket whose weak point is left. */
function drawBoss(easel: Easel, eid: number): void {
  const { world } = easel;
  const socket = { x: -T.BOSS.halfWidth, width: 15 * BOSS_PIXEL };
  put(easel, eid, { sprite: 'boss', width: 64 * BOSS_PIXEL, glow: 0.6 });
  for (const y of T.BOSS.weakPoint.offsets) put(easel, eid, { sprite: 'socket', ...socket, y });
  for (const core of query(world, [world.components.WeakPoint])) {
    put(easel, core, { sprite: 'core', width: socket.width, fps: 3, glow: 1.6 });
    drawHealth(easel, core, T.BOSS.weakPoint.hp);
  }
}

/** Draws the ship on `easel`: tilted as it climbs, faint while it is safe, and within its barrier. */
function drawShip(easel: Easel): void {
  const { ship, components } = easel.world;
  const { Ship, Powers, Velocity } = components;
  const alpha = Ship.safe[ship] > 0 ? 0.3 + pulse(easel) * 0.5 : 1;
  const rotation = (Velocity.y[ship] / T.SHIP.speed) * 0.13;
  const flame = { x: -54 - Velocity.x[ship], y: -54 * rotation, width: 36 + Velocity.x[ship] * 2 };
  put(easel, ship, { sprite: 'flame', ...flame, height: 20, alpha, rotation, fps: 14, glow: 1.6 });
  put(easel, ship, { sprite: 'ship', alpha, rotation });
  const left = Powers.barrier[ship];
  const strength = left < LAST_TICKS ? 0.2 + pulse(easel) * 0.8 : 1;
  if (left > 0) put(easel, ship, { sprite: 'shield', alpha: strength, glow: 2.4 });
}

/** Draws all that is in the world of `easel`. What can hurt the ship is drawn last. */
export function drawFigures(easel: Easel): void {
  const { world, batch } = easel;
  const { Pickup, Obstacle, Enemy, Shot, Ship } = world.components;
  const boss = bossOf(world);
  batch.clear();
  for (const eid of all(world, Obstacle)) drawObstacle(easel, eid);
  if (boss !== undefined) drawBoss(easel, boss);
  for (const eid of all(world, Pickup)) {
    const sprite = `pickup-${T.POWER_UP_TYPES[Pickup.type[eid]]}`;
    put(easel, eid, { sprite, glow: 1.2 + pulse(easel) * 1.4 });
  }
  if (Ship.lives[world.ship] > 0) drawShip(easel);
  for (const eid of all(world, Enemy)) drawEnemy(easel, eid);
  for (const eid of all(world, Shot)) drawShot(easel, eid);
}
