// Reading the snakes and apples of a world.
import { positionOf } from '../../../grid/position.ts';
import { neighbour, squareAt, type Point } from '../../../grid/square.ts';
import { query } from '../../../kernel/ecs.ts';
import { bySerial } from '../../../kernel/entities.ts';
import type { SnakeWorld } from './world.ts';

/** The heads, player 1's first. */
export function snakesOf(world: SnakeWorld): number[] {
  return bySerial(world, query(world, [world.components.Snake]));
}

/** Their heads, in the order of the players. */
export function livingSnakes(world: SnakeWorld): number[] {
  return snakesOf(world).filter((snake) => world.components.Snake.alive[snake]);
}

/** Oldest first. */
export function applesOf(world: SnakeWorld): number[] {
  return bySerial(world, query(world, [world.components.Apple]));
}

/** Its number, in reading order. */
export function squareOf(world: SnakeWorld, eid: number): number {
  return squareAt(world.walls, positionOf(world, eid));
}

/** Tail first. This is the index itself, not a copy. */
export function segmentsOf(world: SnakeWorld, snake: number): number[] {
  return world.segments[world.components.Snake.player[snake] - 1];
}

/** The head and its segments, head first. */
export function partsOf(world: SnakeWorld, snake: number): number[] {
  return [snake, ...segmentsOf(world, snake).toReversed()];
}

/** Where the head is about to go, which may be off the board. */
export function pointAhead(world: SnakeWorld, snake: number): Point {
  return neighbour(positionOf(world, snake), world.components.Snake.dir[snake]);
}

/** The oldest, if there are several. */
export function appleAt(world: SnakeWorld, { x, y }: Point): number | undefined {
  const { Position } = world.components;
  return applesOf(world).find((apple) => Position.x[apple] === x && Position.y[apple] === y);
}
