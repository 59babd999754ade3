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

/** A new grid on each call, which the caller may change. */
export function wallsOf(level: SnakeLevel): BitGrid {
  return level.map ? fromRows(level.map, '#') : createBitGrid(sizeOf(level));
}

/** From the pair that a level file or the state has. */
export function toPoint([x, y]: readonly number[]): Point {
  return { x, y };
}

/** The nearest three free squares in a line, if possible with a free one ahead. */
function findRoom(taken: BitGrid, home: Point, direction: number): Point[] {
  /** Off the board is not. */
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

/** Where a head goes by default: the middle, or in dual play either side of it. */
function homeOf(level: SnakeLevel, index: number): Point {
  const { width, height } = sizeOf(level);
  const y = Math.floor(height / 2);
  if (level.mode !== 'dual') return { x: Math.floor(width / 2), y };
  const inset = Math.floor((width * 3) / 8);
  return { x: index === 0 ? inset : width - 1 - inset, y };
}

/** Adds the snake's squares to `taken`. */
function startOf(level: SnakeLevel, index: number, taken: BitGrid): Start {
  const listed = level.snakes.at(index);
  const named = directionNamed(listed?.dir ?? '');
  const body = listed?.body?.map(toPoint) ?? findRoom(taken, homeOf(level, index), named || UP);
  for (const point of body) add(taken, squareAt(taken, point));
  return { body, direction: named || (body.length > 1 ? stepBetween(body[1], body[0]) : UP) };
}

/** Default snakes keep off every square that the level lists. */
export function startsOf(level: SnakeLevel): Start[] {
  const taken = wallsOf(level);
  const listed = [...level.apples, ...level.snakes.flatMap(({ body }) => body ?? [])];
  for (const square of listed) add(taken, squareAt(taken, toPoint(square)));
  return Array.from({ length: snakeCount(level) }, (_, index) => startOf(level, index, taken));
}
