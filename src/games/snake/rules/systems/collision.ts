// The system that kills each snake that is about to hit something, before it moves.
import { hasPoint } from '../../../../grid/bit-grid.ts';
import { positionOf } from '../../../../grid/position.ts';
import { distance, onBoard, squareAt } from '../../../../grid/square.ts';
import type { System } from '../../../../kernel/game.ts';
import { appleAt, livingSnakes, pointAhead, segmentsOf, squareOf } from '../queries.ts';
import type { SnakeWorld } from '../world.ts';

/** Whether a snake's tail leaves the square on this tick. One that is about to eat stays. */
function leaves(world: SnakeWorld, snake: number, square: number): boolean {
  const tail = segmentsOf(world, snake).at(0) ?? snake;
  return squareOf(world, tail) === square && appleAt(world, pointAhead(world, snake)) === undefined;
}

/** Whether two heads land on one square, or swap squares. */
function meet(world: SnakeWorld, snake: number, other: number): boolean {
  const mine = pointAhead(world, snake);
  const theirs = pointAhead(world, other);
  if (distance(mine, theirs) === 0) return true;
  return (
    distance(mine, positionOf(world, other)) + distance(theirs, positionOf(world, snake)) === 0
  );
}

/** What a snake is about to hit, given that all move at once. */
function obstacle(world: SnakeWorld, snake: number, moving: number[]): string | undefined {
  const ahead = pointAhead(world, snake);
  if (!onBoard(world.walls, ahead)) return 'edge';
  if (hasPoint(world.walls, ahead)) return 'wall';
  if (moving.some((other) => other !== snake && meet(world, snake, other))) return 'head';
  const square = squareAt(world.walls, ahead);
  if (world.occupancy[square] === 0) return undefined;
  const vacated = world.level.rules.tailChase && moving.some((one) => leaves(world, one, square));
  return vacated ? undefined : 'body';
}

export const collision: System<SnakeWorld> = {
  name: 'collision',
  summary: 'A snake that is about to hit the edge, a wall or a snake dies where it lies.',
  run(world) {
    const { Snake } = world.components;
    const moving = livingSnakes(world);
    for (const snake of moving) {
      const cause = obstacle(world, snake, moving);
      if (!cause) continue;
      Snake.alive[snake] = 0;
      const player = Snake.player[snake];
      world.events.push({ type: 'death', player, cause, ...pointAhead(world, snake) });
    }
  },
};
