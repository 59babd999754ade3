// The rooms of the arcade maze. A room's walls follow from its coordinates alone.
import { DOWN, DX, DY, LEFT, RIGHT, UP } from '../../../grid/direction.ts';
import { neighbour, type Point, type Size } from '../../../grid/square.ts';

export type Room = readonly [x: number, y: number];

export const ROOM_SIZE: Size = { width: 20, height: 15 };

const COLUMNS = [0, 4, 8, 11, 15, 19];
const ROWS = [0, 5, 9, 14];
const PILLARS = [5, 9].flatMap((y) => [4, 8, 11, 15].map((x) => ({ x, y })));
const COMPASS = [UP, DOWN, RIGHT, LEFT];

/** The number that follows `state` in the arcade's generator. */
function nextState(state: number): number {
  return (7 * state + 0x3153) % 65536;
}

/** The direction in which each of the eight pillars of `room` draws its wall. */
export function pillarDirections([x, y]: Room): number[] {
  let state = x + 256 * y;
  return PILLARS.map(() => {
    state = nextState(nextState(state));
    return COMPASS[(state >> 8) & 3];
  });
}

/** Whether `point` is wall in every room: on the border, and in no doorway. */
function isBorder({ x, y }: Point): boolean {
  if (y === 0 || y === ROOM_SIZE.height - 1) return x < 9 || x > 10;
  return (x === 0 || x === ROOM_SIZE.width - 1) && (y < 6 || y > 8);
}

/** The squares from `pillar` to the next line in `direction`, both ends included. */
function wallFrom(pillar: Point, direction: number): Point[] {
  const wall = [pillar];
  let end = pillar;
  do wall.push((end = neighbour(end, direction)));
  while (!COLUMNS.includes(end.x) || !ROWS.includes(end.y));
  return wall;
}

/** The map of `room`, as rows of `#` and `.`. */
export function roomMap(room: Room): string[] {
  const squares = Array.from({ length: ROOM_SIZE.height }, (_, y) =>
    Array.from({ length: ROOM_SIZE.width }, (_, x) => (isBorder({ x, y }) ? '#' : '.')),
  );
  pillarDirections(room).forEach((direction, i) => {
    for (const { x, y } of wallFrom(PILLARS[i], direction)) squares[y][x] = '#';
  });
  return squares.map((row) => row.join(''));
}

/** The room next to `room` in `direction`. The maze wraps round. */
export function roomBeside([x, y]: Room, direction: number): Room {
  return [(x + DX[direction]) & 255, (y + DY[direction]) & 255];
}
