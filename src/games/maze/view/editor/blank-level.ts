// What a new draft starts from. It loads with the game, so it imports nothing of the editor's.
import type { Point, Size } from '../../../../grid/square.ts';
import type { LevelFile } from '../../../../kernel/game.ts';
import { LEVEL_FORMAT } from '../../../../kernel/level-fields.ts';
import { ROOM_SIZE } from '../../rules/rooms.ts';

const START = { x: 2, y: 7 };

/** Whether a square of an empty room is a wall. */
function isBorder({ x, y }: Point, { width, height }: Size): boolean {
  const last = { x: width - 1, y: height - 1 };
  if (y === 0 || y === last.y) return Math.abs(2 * x - last.x) > 2;
  return (x === 0 || x === last.x) && Math.abs(2 * y - last.y) > 2;
}

/** A room with nothing in it: a border, and a doorway in the middle of each side. */
export function emptyRoom(size: Size): string[] {
  return Array.from({ length: size.height }, (_, y) =>
    Array.from({ length: size.width }, (_, x) => (isBorder({ x, y }, size) ? '#' : '.')).join(''),
  );
}

/** An empty room, with the player near its left doorway. */
export function blankLevel(): LevelFile {
  const map = emptyRoom(ROOM_SIZE);
  const row = map[START.y];
  map[START.y] = `${row.slice(0, START.x)}P${row.slice(START.x + 1)}`;
  return { format: LEVEL_FORMAT, name: 'Untitled', game: 'maze', map };
}
