// The system that replaces eaten apples.
import { add, count, remove, without, type BitGrid } from '../../../../grid/bit-grid.ts';
import { reachable } from '../../../../grid/flood.ts';
import { pickSquare } from '../../../../grid/sample.ts';
import { pointOf, squaresBeside } from '../../../../grid/square.ts';
import { query } from '../../../../kernel/ecs.ts';
import { spawn } from '../../../../kernel/entities.ts';
import type { System } from '../../../../kernel/game.ts';
import { keyFor } from '../../../../kernel/random.ts';
import { snakeCount } from '../schema.ts';
import { applesOf, livingSnakes, partsOf, snakesOf, squareOf } from '../queries.ts';
import type { SnakeWorld } from '../world.ts';

/** Walls and snakes, dead or alive. */
function blockedSquares(world: SnakeWorld): BitGrid {
  const blocked = { ...world.walls, words: world.walls.words.slice() };
  for (const snake of snakesOf(world)) {
    for (const part of partsOf(world, snake)) add(blocked, squareOf(world, part));
  }
  return blocked;
}

/** The empty squares that every snake can reach or, failing that, all empty ones. */
function appleSquares(world: SnakeWorld): BitGrid {
  const blocked = blockedSquares(world);
  const empty = without(world.open, blocked);
  for (const apple of applesOf(world)) remove(empty, squareOf(world, apple));
  const shared = livingSnakes(world)
    .map((snake) => reachable(blocked, squaresBeside(blocked, squareOf(world, snake))))
    .reduce((common, reach) => without(common, without(common, reach)), empty);
  return count(shared) > 0 ? shared : empty;
}

export const appleSpawn: System<SnakeWorld> = {
  name: 'apple-spawn',
  summary: 'Each missing apple appears on a random empty square that every snake can reach.',
  run(world) {
    const wanted = Math.max(snakeCount(world.level), world.level.apples.length);
    for (let i = query(world, [world.components.Apple]).length; i < wanted; i++) {
      const square = pickSquare(appleSquares(world), keyFor(world, `apple ${i}`));
      if (square < 0) return;
      const Position = pointOf(world.walls, square);
      spawn(world, { Position, Apple: {} });
      world.events.push({ type: 'apple', ...Position });
    }
  },
};
