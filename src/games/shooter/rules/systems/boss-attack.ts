// The boss's three attacks. Each weak point that it loses adds one.
import { positionOf } from '../../../../grid/position.ts';
import type { Point } from '../../../../grid/square.ts';
import { hasComponent, query } from '../../../../kernel/ecs.ts';
import { attach } from '../../../../kernel/entities.ts';
import { emitter, fireVolley } from '../spawn.ts';
import { BOSS, SHOTS } from '../tuning.ts';
import { bossOf, hasBoss, type ShooterSystem, type ShooterWorld } from '../world.ts';

/** Level with the ship, once it has reloaded. */
function launchHeavy(world: ShooterWorld, boss: number): void {
  const { Boss, Position } = world.components;
  if (--Boss.heavyReload[boss] > 0) return;
  Boss.heavyReload[boss] = SHOTS.heavy.reload;
  const from = { x: Position.x[boss] - BOSS.halfWidth, y: Position.y[world.ship] };
  fireVolley(world, 'heavy', [[from, { x: -SHOTS.heavy.speed, y: 0 }]]);
}

/** A pair, from the boss's corners. The reload waits until the last pair is gone. */
function launchGuided(world: ShooterWorld, boss: number): void {
  const { Boss, Homing, Hazard } = world.components;
  if (query(world, [Homing, Hazard]).length > 0 || --Boss.guidedReload[boss] > 0) return;
  Boss.guidedReload[boss] = SHOTS.guided.reload;
  const { x, y } = positionOf(world, boss);
  const shots = [-1, 1].map((side): [Point, Point] => [
    { x: x - BOSS.halfWidth, y: y + side * BOSS.halfHeight },
    { x: -SHOTS.guided.speed, y: 0 },
  ]);
  fireVolley(world, 'guided', shots);
}

export const bossAttack: ShooterSystem = {
  name: 'boss-attack',
  summary:
    'Fires the heavy shot; with one weak point gone the guided pair; with two, arms the beam.',
  usedIn: hasBoss,
  run(world) {
    const { WeakPoint, Emitter } = world.components;
    const boss = bossOf(world);
    if (boss === undefined) return;
    const lost = BOSS.weakPoint.offsets.length - query(world, [WeakPoint]).length;
    launchHeavy(world, boss);
    if (lost >= 1) launchGuided(world, boss);
    if (lost >= 2 && !hasComponent(world, boss, Emitter)) attach(world, boss, emitter('beam'));
  },
};
