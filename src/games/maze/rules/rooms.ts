// The rooms of the arcade maze. A room's walls follow from its coordinates alone.
import { DOWN, DX, DY, LEFT, RIGHT, UP } from '../../../grid/direction.ts';
import { neighbour, type Point, type Size } from '../../../grid/square.ts';

export type Room = readonly [x: number, y: number];

export const ROOM_SIZE: Size = { width: 20, height: 15 };

const COLUMNS = [0, 4, 8, 11, 15, 19];
const ROWS = [0, 5, 9, 14];
const PILLARS = [5, 9].flatMap((y) => [4, 8, 11, 15].map((x) => ({ x, y })));
const COMPASS = [UP, DOWN, RIGHT, LEFT];

/** One step of the arcade's 16-bit linear congruential generator. */
function nextState(state: number): number {
  return (7 * state + 0x3153) % 65536;
}

/** Each of the eight pillars draws one wall. The room's coordinates seed the choice. */
export function pillarDirections([x, y]: Room): number[] {
  let state = x + 256 * y;
  return PILLARS.map(() => {
    state = nextState(nextState(state));
    return COMPASS[(state >> 8) & 3];
  });
}

/** The wall that every room has. Doorways are not part of it. */
function isBorder({ x, y }: Point): boolean {
  if (y === 0 || y === ROOM_SIZE.height - 1) return x < 9 || x > 10;
  return (x === 0 || x === ROOM_SIZE.width - 1) && (y < 6 || y > 8);
}

/** Runs to the next pillar or the border, both ends included. */
function wallFrom(pillar: Point, direction: number): Point[] {
  const wall = [pillar];
  let end = pillar;
  do wall.push((end = neighbour(end, direction)));
  while (!COLUMNS.includes(end.x) || !ROWS.includes(end.y));
  return wall;
}

/** Rows of `#` and `.`, the same in every game. */
export function roomMap(room: Room): string[] {
  const squares = Array.from({ length: ROOM_SIZE.height }, (_, y) =>
    Array.from({ length: ROOM_SIZE.width }, (_, x) => (isBorder({ x, y }) ? '#' : '.')),
  );
  pillarDirections(room).forEach((direction, i) => {
    for (const { x, y } of wallFrom(PILLARS[i], direction)) squares[y][x] = '#';
  });
  return squares.map((row) => row.join(''));
}

/** The maze is 256 rooms each way, and wraps round. */
export function roomBeside([x, y]: Room, direction: number): Room {
  return [(x + DX[direction]) & 255, (y + DY[direction]) & 255];
}
