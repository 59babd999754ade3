// Taking things off the field with a bang, and scoring them.
import { positionOf } from '../../../grid/position.ts';
import { hasComponent, removeEntity } from '../../../kernel/ecs.ts';
import * as T from './tuning.ts';
import type { ShooterWorld } from './world.ts';

export type Kind = T.EnemyType | T.ObstacleType | T.ShotType | 'weakPoint' | 'boss';

const WORTH: Partial<Record<Kind, number>> = {
  ...Object.fromEntries(T.ENEMY_TYPES.map((type) => [type, T.ENEMIES[type].points])),
  ...Object.fromEntries(T.OBSTACLE_TYPES.map((type) => [type, T.POINTS.obstacle])),
  guided: T.POINTS.guided,
  weakPoint: T.POINTS.weakPoint,
  boss: T.POINTS.boss,
};

/** Only for a shot or a hazard. */
function kindOf(world: ShooterWorld, eid: number): Kind {
  const { Enemy, Obstacle, Shot, WeakPoint } = world.components;
  if (hasComponent(world, eid, Shot)) return T.SHOT_TYPES[Shot.type[eid]];
  if (hasComponent(world, eid, Enemy)) return T.ENEMY_TYPES[Enemy.type[eid]];
  if (hasComponent(world, eid, Obstacle)) return T.OBSTACLE_TYPES[Obstacle.type[eid]];
  return hasComponent(world, eid, WeakPoint) ? 'weakPoint' : 'boss';
}

/** Removes it in an explosion, which scores only if it is `earned`. */
export function destroy(world: ShooterWorld, eid: number, earned = true): void {
  const what = kindOf(world, eid);
  const points = earned ? (WORTH[what] ?? 0) : 0;
  world.score += points;
  world.events.push({ type: 'destroyed', what, points, ...positionOf(world, eid) });
  removeEntity(world, eid);
}

/** Takes one hit point. The `reap` system removes what has none left. */
export function damage(world: ShooterWorld, eid: number): void {
  const { hp } = world.components.Health;
  hp[eid] = Math.max(0, hp[eid] - 1);
  world.cues.push({ type: 'damaged', serial: world.serial[eid], ...positionOf(world, eid) });
}
