// Turning the player's move into the ship's step.
import { clamp } from '../../../../grid/square.ts';
import { DIRECTIONS } from '../moves.ts';
import { FIELD, SHIP } from '../tuning.ts';
import { bossOf, type ShooterSystem, type ShooterWorld } from '../world.ts';

/** The field's edge, or where the boss's front will be after this tick. */
function rightLimit(world: ShooterWorld): number {
  const { Position, Velocity, Body } = world.components;
  const boss = bossOf(world);
  const edge = FIELD.width - SHIP.radius;
  if (boss === undefined) return edge;
  return Math.min(edge, Position.x[boss] + Velocity.x[boss] - Body.halfWidth[boss] - 1);
}

export const steer: ShooterSystem = {
  name: 'steer',
  summary: 'Points the ship where the player wants, within the field and before the boss.',
  run(world) {
    const { Position, Velocity } = world.components;
    const { speed, radius } = SHIP;
    const direction = DIRECTIONS.get(world.input) ?? { x: 0, y: 0 };
    const x = Position.x[world.ship];
    const y = Position.y[world.ship];
    Velocity.x[world.ship] = clamp(x + direction.x * speed, radius, rightLimit(world)) - x;
    Velocity.y[world.ship] = clamp(y + direction.y * speed, radius, FIELD.height - radius) - y;
  },
};
