// The system that lets a snake eat the apple under its head.
import { positionOf } from '../../../../grid/position.ts';
import { removeEntity } from '../../../../kernel/ecs.ts';
import { spawn } from '../../../../kernel/entities.ts';
import type { System } from '../../../../kernel/game.ts';
import { appleAt, livingSnakes, segmentsOf, squareOf } from '../queries.ts';
import type { SnakeWorld } from '../world.ts';

const APPLE_POINTS = 10;

/** The new tail goes on the square that the old one has just left. */
function grow(world: SnakeWorld, snake: number): void {
  const { Snake, Segment, Wake } = world.components;
  const segments = segmentsOf(world, snake);
  const order = segments.length > 0 ? Segment.order[segments[0]] - 1 : 0;
  const Position = { x: Wake.x[snake], y: Wake.y[snake] };
  const tail = spawn(world, { Position, Segment: { player: Snake.player[snake], order } });
  segments.unshift(tail);
  world.occupancy[squareOf(world, tail)]++;
}

/** The apple goes, and the snake grows and scores. */
function swallow(world: SnakeWorld, snake: number, apple: number): void {
  const { Snake } = world.components;
  removeEntity(world, apple);
  grow(world, snake);
  Snake.score[snake] += APPLE_POINTS;
  world.score += APPLE_POINTS;
  world.vars.fedAt = world.tick;
  world.events.push({ type: 'eat', player: Snake.player[snake], ...positionOf(world, snake) });
}

export const eat: System<SnakeWorld> = {
  name: 'eat',
  summary: 'A snake whose head is on an apple grows by one and scores 10.',
  run(world) {
    for (const snake of livingSnakes(world)) {
      const apple = appleAt(world, positionOf(world, snake));
      if (apple !== undefined) swallow(world, snake, apple);
    }
  },
};
