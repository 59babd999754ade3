// The system that moves each snake on by a square.
import { positionOf } from '../../../../grid/position.ts';
import { squareAt, type Point } from '../../../../grid/square.ts';
import type { System } from '../../../../kernel/game.ts';
import { livingSnakes, pointAhead, segmentsOf, squareOf } from '../queries.ts';
import type { SnakeWorld } from '../world.ts';

/** Moves a head or a segment, and keeps the occupancy true. */
function place(world: SnakeWorld, eid: number, point: Point): void {
  const { Position } = world.components;
  world.occupancy[squareOf(world, eid)]--;
  Position.x[eid] = point.x;
  Position.y[eid] = point.y;
  world.occupancy[squareAt(world.walls, point)]++;
}

/** The tail becomes the neck, so the segments between need not move at all. */
function bringTailForward(world: SnakeWorld, snake: number): void {
  const { Segment, Wake } = world.components;
  const segments = segmentsOf(world, snake);
  ({ x: Wake.x[snake], y: Wake.y[snake] } = positionOf(world, segments.at(0) ?? snake));
  if (segments.length === 0) return;
  const [tail] = segments;
  Segment.order[tail] = Segment.order[segments.at(-1)!] + 1;
  place(world, tail, positionOf(world, snake));
  segments.push(segments.shift()!);
}

export const move: System<SnakeWorld> = {
  name: 'move',
  summary: 'Each living snake moves one square. With collision off, the edges wrap round.',
  run(world) {
    const { width, height } = world.walls;
    for (const snake of livingSnakes(world)) {
      const { x, y } = pointAhead(world, snake);
      bringTailForward(world, snake);
      place(world, snake, { x: (x + width) % width, y: (y + height) % height });
    }
  },
};
