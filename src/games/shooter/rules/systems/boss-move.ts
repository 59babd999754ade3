// The boss's entrance and sway.
import { clamp } from '../../../../grid/square.ts';
import { hasComponent, query } from '../../../../kernel/ecs.ts';
import { isBeamActive } from '../beams.ts';
import { wave } from '../geometry.ts';
import { BOSS, FIELD } from '../tuning.ts';
import { bossOf, hasBoss, type ShooterSystem, type ShooterWorld } from '../world.ts';

/** The boss sways, but holds the middle for its beam. */
function wantedY(world: ShooterWorld, boss: number): number {
  const beaming = hasComponent(world, boss, world.components.Emitter) && isBeamActive(world, boss);
  const sway = beaming ? 0 : wave((world.tick - world.bossTick) / BOSS.sway.period);
  return FIELD.height / 2 + sway * BOSS.sway.reach;
}

/** Sets the velocities that keep them on the boss's front. */
function carryWeakPoints(world: ShooterWorld, boss: number): void {
  const { Position, Velocity, Body, WeakPoint } = world.components;
  const x = Position.x[boss] + Velocity.x[boss] - Body.halfWidth[boss];
  const y = Position.y[boss] + Velocity.y[boss];
  for (const eid of query(world, [WeakPoint])) {
    Velocity.x[eid] = x - Position.x[eid];
    Velocity.y[eid] = y + WeakPoint.offset[eid] - Position.y[eid];
  }
}

export const bossMove: ShooterSystem = {
  name: 'boss-move',
  summary: 'Flies the boss in, and sways it with its weak points.',
  usedIn: hasBoss,
  run(world) {
    const { Position, Velocity } = world.components;
    const boss = bossOf(world);
    if (boss === undefined) return;
    Velocity.x[boss] = clamp(BOSS.x - Position.x[boss], -BOSS.speed, BOSS.speed);
    Velocity.y[boss] = clamp(wantedY(world, boss) - Position.y[boss], -BOSS.speed, BOSS.speed);
    carryWeakPoints(world, boss);
  },
};
