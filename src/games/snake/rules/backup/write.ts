// Writing a single game as a backup text file.
import { toRows } from '../../../../grid/bit-grid.ts';
import { state } from '../state.ts';
import type { SnakeWorld } from '../world.ts';

/** The directions that the file numbers from 1: north, south, east and west. */
export const BACKUP_DIRECTIONS = ['up', 'down', 'right', 'left'];

/** The numbers of the file's map. */
export const CELL = { empty: '0', snake: '1', apple: '2', wall: '3' };

/** Only for single play: the format has one snake. */
export function writeBackup(world: SnakeWorld): string {
  const { snakes, apples } = state(world);
  const [{ body, dir, score }] = snakes;
  const map = toRows(world.walls, CELL.wall, CELL.empty).map((row) => row.split(''));
  for (const [x, y] of apples) map[y][x] = CELL.apple;
  for (const [x, y] of body) map[y][x] = CELL.snake;
  const size = `${world.walls.height},${world.walls.width}`;
  const squares = `[${body.map(([x, y]) => `(${y}, ${x})`).join(', ')}]`;
  const rows = map.map((row) => row.join(','));
  return [size, BACKUP_DIRECTIONS.indexOf(dir) + 1, squares, score, ...rows, ''].join('\n');
}
