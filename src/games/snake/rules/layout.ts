// Where a level's walls and snakes start, with the defaults filled in.
import { add, createBitGrid, fromRows, hasPoint, type BitGrid } from '../../../grid/bit-grid.ts';
import { directionNamed, opposite, UP } from '../../../grid/direction.ts';
import {
  neighbour,
  onBoard,
  squareAt,
  squaresAround,
  stepBetween,
  type Point,
} from '../../../grid/square.ts';
import { sizeOf, snakeCount, type SnakeLevel } from './schema.ts';

export interface Start {
  /** Head first; empty if the board has no room for it. */
  body: Point[];
  direction: number;
}

/** The walls of `level`. */
export function wallsOf(level: SnakeLevel): BitGrid {
  return level.map ? fromRows(level.map, '#') : createBitGrid(sizeOf(level));
}

/** The point of a level file's `[x, y]`. */
export function toPoint([x, y]: readonly number[]): Point {
  return { x, y };
}

/** The nearest three squares to `home` that are in a line along `direction` and not `taken`. */
function findRoom(taken: BitGrid, home: Point, direction: number): Point[] {
  /** Whether a snake may lie on `point`. */
  const isFree = (point: Point): boolean => onBoard(taken, point) && !hasPoint(taken, point);
  let cramped: Point[] | undefined;
  for (const head of squaresAround(taken, home, taken.width + taken.height)) {
    const neck = neighbour(head, opposite(direction));
    const body = [head, neck, neighbour(neck, opposite(direction))];
    if (!body.every(isFree)) continue;
    if (isFree(neighbour(head, direction))) return body;
    cramped ??= body;
  }
  return cramped ?? [];
}

/** Where the head of snake `index` of `level` goes if the level does not say. */
function homeOf(level: SnakeLevel, index: number): Point {
  const { width, height } = sizeOf(level);
  const y = Math.floor(height / 2);
  if (level.mode !== 'dual') return { x: Math.floor(width / 2), y };
  const inset = Math.floor((width * 3) / 8);
  return { x: index === 0 ? inset : width - 1 - inset, y };
}

/** How snake `index` of `level` starts, keeping off the squares that are `taken`. */
function startOf(level: SnakeLevel, index: number, taken: BitGrid): Start {
  const listed = level.snakes.at(index);
  const named = directionNamed(listed?.dir ?? '');
  const body = listed?.body?.map(toPoint) ?? findRoom(taken, homeOf(level, index), named || UP);
  for (const point of body) add(taken, squareAt(taken, point));
  return { body, direction: named || (body.length > 1 ? stepBetween(body[1], body[0]) : UP) };
}

/** How each snake of `level` starts. */
export function startsOf(level: SnakeLevel): Start[] {
  const taken = wallsOf(level);
  const listed = [...level.apples, ...level.snakes.flatMap(({ body }) => body ?? [])];
  for (const square of listed) add(taken, squareAt(taken, toPoint(square)));
  return Array.from({ length: snakeCount(level) }, (_, index) => startOf(level, index, taken));
}
