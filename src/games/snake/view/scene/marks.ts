// What lies on the board beside the snakes: apples, auto play's route, crashes and the crown.
import { positionOf } from '../../../../grid/position.ts';
import { pointOf, type Point } from '../../../../grid/square.ts';
import type { Batch } from '../../../../platform/graphics/batch.ts';
import { along, middle } from '../../../../platform/graphics/squares.ts';
import { applesOf } from '../../rules/queries.ts';
import type { SnakeWorld } from '../../rules/world.ts';
import { palette } from './art.ts';
import type { Figure } from './figures.ts';

/** A little larger than its square. */
export function drawApple(batch: Batch, square: Point): void {
  batch.add({ sprite: 'apple', ...middle(square), width: 1.1, fps: 6, glow: 1.5 });
}

/** The apples, and the dots of auto play's route. */
export function drawFood(batch: Batch, world: SnakeWorld): void {
  const tint = palette().snakes[0].colour;
  for (const square of world.vars.route.slice(1, -1)) {
    const place = middle(pointOf(world.walls, square));
    batch.add({ sprite: 'dot', ...place, width: 0.22, tint, alpha: 0.5, glow: 0 });
  }
  for (const apple of applesOf(world)) drawApple(batch, positionOf(world, apple));
}

/** Nothing for a snake that is still playing. */
export function drawCrashOrCrown(batch: Batch, figure: Figure, winner?: number): void {
  const head = middle(figure.body[0]);
  if (!figure.alive) {
    batch.add({ sprite: 'crash', ...along(head, figure.direction, 0.55), width: 0.9, glow: 1.5 });
  } else if (figure.player === winner) {
    batch.add({ sprite: 'crown', x: head.x, y: Math.max(0, head.y - 0.9), width: 1.1, glow: 1.5 });
  }
}
