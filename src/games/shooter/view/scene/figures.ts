// Draws every entity as sprites, each gliding along its last step.
import { hasComponent, query } from '../../../../kernel/ecs.ts';
import type { SpriteLook } from '../../../../platform/graphics/batch.ts';
import { reducedMotion } from '../../../../platform/settings.ts';
import * as T from '../../rules/tuning.ts';
import { entitiesWith, bossOf, type ShooterWorld } from '../../rules/world.ts';
import { BOSS_PIXEL, PIXEL } from './art.ts';
import { flashOf } from './effects.ts';
import type { ShooterScene } from './scene.ts';

/** A look whose `x` and `y` count from its entity's position. */
type Look = Partial<SpriteLook> & { sprite: string };

const WALL_TILE = 8 * PIXEL;
/** The barrier starts to fade in and out when it has this many ticks left. */
const LAST_TICKS = 100;

/** Adds a sprite that glides along the entity's last step. */
function put(scene: ShooterScene, eid: number, look: Look): void {
  const { world, figures, outro } = scene;
  const { Position, Velocity } = world.components;
  const leaving = eid === world.ship && world.status === 'won';
  const x = Position.x[eid] + (look.x ?? 0) + (leaving && outro ? outro.flight : 0);
  const y = Position.y[eid] + (look.y ?? 0);
  const from = !leaving && { fromX: x - Velocity.x[eid], fromY: y - Velocity.y[eid] };
  const serial = world.serial[eid];
  figures.add({ fps: 5, phase: serial, flash: flashOf(scene, serial), ...look, x, y, ...from });
}

/** The direction of its velocity, in radians. */
function headingOf({ components: { Velocity } }: ShooterWorld, eid: number): number {
  return Math.atan2(Velocity.y[eid], Velocity.x[eid]);
}

/** From 0 to 1, twice a second; steady for a player who asks for less motion. */
function pulse({ world }: ShooterScene): number {
  return reducedMotion.peek() ? 0.5 : 0.5 + Math.sin((world.tick * Math.PI) / 15) / 2;
}

/** A bar over the entity, once it is hurt. */
function drawHealth(scene: ShooterScene, eid: number, full: number): void {
  const { Health, Body } = scene.world.components;
  const share = Health.hp[eid] / full;
  if (share >= 1) return;
  const bar = { sprite: 'rectangle', y: -Body.halfHeight[eid] - 16, height: 8, glow: 0, flash: 0 };
  put(scene, eid, { ...bar, width: 80, tint: '#232845' });
  put(scene, eid, { ...bar, x: 40 * (share - 1), width: 80 * share, tint: '#ffe45e' });
}

/** While it hangs still, it turns to the ship under a warning sign. */
function drawDiver(scene: ShooterScene, eid: number): void {
  const { world } = scene;
  const { Dive, Position } = world.components;
  const aiming = Dive.wait[eid] > 0 && Dive.wait[eid] < T.DIVE.pause;
  const { x, y } = Position;
  const aim = Math.atan2(y[world.ship] - y[eid], x[world.ship] - x[eid]);
  const rotation = (aiming ? aim : headingOf(world, eid)) + Math.PI;
  put(scene, eid, { sprite: 'diver', rotation });
  if (aiming) put(scene, eid, { sprite: 'alert', y: -56, width: 39 });
}

/** It banks as it climbs or sinks. */
function drawEnemy(scene: ShooterScene, eid: number): void {
  const { world } = scene;
  const { Enemy, Splits } = world.components;
  const type = T.ENEMY_TYPES[Enemy.type[eid]];
  if (type === 'diver') return drawDiver(scene, eid);
  const half = type === 'splitter' && !hasComponent(world, eid, Splits);
  const rotation = Math.sin(headingOf(world, eid)) * -0.6;
  put(scene, eid, { sprite: half ? 'half' : type, rotation });
  if (type === 'tank') drawHealth(scene, eid, T.ENEMIES.tank.hp);
}

/** A stack of plates between two striped ends. */
function drawWall(scene: ShooterScene, eid: number): void {
  const { halfWidth, halfHeight } = scene.world.components.Body;
  const width = halfWidth[eid] * 2;
  const half = halfHeight[eid];
  const tiles = Math.max(1, Math.round((half * 2) / WALL_TILE));
  const height = (half * 2) / tiles;
  for (let n = 0; n < tiles; n++) {
    put(scene, eid, { sprite: 'wall', y: (n + 0.5) * height - half, width, height, glow: 0 });
  }
  for (const side of [-1, 1]) put(scene, eid, { sprite: 'wallEnd', y: side * (half - 8), width });
}

/** Asteroids and mines roll as they drift, and a cannon on the top edge hangs upside down. */
function drawObstacle(scene: ShooterScene, eid: number): void {
  const { Obstacle, Position, Body } = scene.world.components;
  const type = T.OBSTACLE_TYPES[Obstacle.type[eid]];
  const serial = scene.world.serial[eid];
  const spin = (Position.x[eid] / Body.halfWidth[eid]) * (serial % 2 ? 0.1 : -0.07);
  const rock = { sprite: `asteroid${serial % 3}`, width: Body.halfWidth[eid] * 2.25, glow: 0.3 };
  const hanging = Position.y[eid] < T.FIELD.height / 2;
  if (type === 'wall') drawWall(scene, eid);
  else if (type === 'asteroid') put(scene, eid, { ...rock, rotation: spin });
  else if (type === 'mine') put(scene, eid, { sprite: type, fps: 3, rotation: spin });
  else put(scene, eid, { sprite: type, rotation: hanging ? Math.PI : 0 });
}

/** All but the round ones point along their way. */
function drawShot(scene: ShooterScene, eid: number): void {
  const sprite = T.SHOT_TYPES[scene.world.components.Shot.type[eid]];
  const width = sprite === 'guided' ? 14 * BOSS_PIXEL : undefined;
  // The heavy shot's ball is left of its sprite's middle.
  if (sprite === 'heavy') put(scene, eid, { sprite, x: 6 * PIXEL, glow: 1.4 });
  else if (sprite === 'enemy' || sprite === 'chaser') put(scene, eid, { sprite, glow: 2 });
  else put(scene, eid, { sprite, rotation: headingOf(scene.world, eid), glow: 1.8, width });
}

/** With a core in each socket whose weak point is left. */
function drawBoss(scene: ShooterScene, eid: number): void {
  const { world } = scene;
  const socket = { x: -T.BOSS.halfWidth, width: 15 * BOSS_PIXEL };
  put(scene, eid, { sprite: 'boss', width: 64 * BOSS_PIXEL, glow: 0.6 });
  for (const y of T.BOSS.weakPoint.offsets) put(scene, eid, { sprite: 'socket', ...socket, y });
  for (const core of query(world, [world.components.WeakPoint])) {
    put(scene, core, { sprite: 'core', width: socket.width, fps: 3, glow: 1.6 });
    drawHealth(scene, core, T.BOSS.weakPoint.hp);
  }
}

/** The engine's flame, which grows as the ship speeds up. */
function drawFlame(scene: ShooterScene, alpha: number, rotation: number): void {
  const { ship, components } = scene.world;
  const speed = components.Velocity.x[ship];
  const box = { x: -54 - speed, y: -54 * rotation, width: 36 + speed * 2, height: 20 };
  put(scene, ship, { sprite: 'flame', ...box, alpha, rotation, fps: 14, glow: 1.6 });
}

/** Tilted as it climbs, and faint while it cannot be hurt. */
function drawShip(scene: ShooterScene): void {
  const { ship, components } = scene.world;
  const { Ship, Velocity } = components;
  const alpha = Ship.safe[ship] > 0 ? 0.3 + pulse(scene) * 0.5 : 1;
  const rotation = (Velocity.y[ship] / T.SHIP.speed) * 0.13;
  drawFlame(scene, alpha, rotation);
  put(scene, ship, { sprite: 'ship', alpha, rotation });
  drawBarrier(scene);
}

/** It pulses as its time runs out. */
function drawBarrier(scene: ShooterScene): void {
  const { ship, components } = scene.world;
  const left = components.Powers.barrier[ship];
  const strength = left < LAST_TICKS ? 0.2 + pulse(scene) * 0.8 : 1;
  if (left > 0) put(scene, ship, { sprite: 'shield', alpha: strength, glow: 2.4 });
}

/** Replaces what the layer held. What can hurt the ship is drawn last. */
export function drawFigures(scene: ShooterScene): void {
  const { world, figures } = scene;
  const { Pickup, Obstacle, Enemy, Shot, Ship } = world.components;
  const boss = bossOf(world);
  figures.clear();
  for (const eid of entitiesWith(world, Obstacle)) drawObstacle(scene, eid);
  if (boss !== undefined) drawBoss(scene, boss);
  for (const eid of entitiesWith(world, Pickup)) {
    const sprite = `pickup-${T.POWER_UP_TYPES[Pickup.type[eid]]}`;
    put(scene, eid, { sprite, glow: 1.2 + pulse(scene) * 1.4 });
  }
  if (Ship.lives[world.ship] > 0) drawShip(scene);
  for (const eid of entitiesWith(world, Enemy)) drawEnemy(scene, eid);
  for (const eid of entitiesWith(world, Shot)) drawShot(scene, eid);
}
